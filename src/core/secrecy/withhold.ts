// Withholding and revealing change one entry. Whatever inherits its visibility follows, since nothing holds a copy.
import { lookUp } from '../campaign/campaign'
import type { Transaction, World } from '../game/game'
import type { Entry } from '../journal/entry'
import { charactersIn, factKindOf, seeEntry } from '../journal/reading'
import { revise, descendantsOf } from '../journal/record'
import { refuse } from '../refusal'
import { causeOf, firstStep, inheritedSight, sightOf } from './causes'

/** Stores in `entry.unknown` which of its characters are hidden now, except those already listed by a cause. */
export function noteUnknown(world: World, entry: Entry): void {
  const inheritedUnknown = (thing: Entry): string[] => {
    const cause = thing.visibility === null ? causeOf(world, thing) : undefined
    return cause ? [...(cause.unknown ?? []), ...inheritedUnknown(cause)] : []
  }
  const inherited = inheritedUnknown(entry)
  const unknown = charactersIn(world, entry).filter(
    (id) => lookUp(world.campaign.characters, id)?.hidden && !inherited.includes(id),
  )
  if (unknown.length > 0) entry.unknown = unknown
  else delete entry.unknown
}

/** Unhides characters that exist only as a typed name, if this entry would name them in public. */
export function unhideMentioned(tx: Transaction, entry: Entry, among: Iterable<string>): void {
  for (const id of among) {
    const one = lookUp(tx.campaign.characters, id)
    if (one?.presence !== 'mentioned' || !one.hidden) continue
    const named = new Set<string>()
    one.hidden = false
    seeEntry(tx, 'table', { ...entry, unknown: entry.unknown?.filter((other) => other !== id) }, named)
    one.hidden = !named.has(id)
  }
}

export function withhold(tx: Transaction, id: number): void {
  revise(tx, firstStep(tx, revise(tx, id)).id).withheld = tx.history.lastId()
}

function makePublic(tx: Transaction, entry: Entry): void {
  if (factKindOf(tx, entry).readers === 'gm')
    refuse('hidden', 'That entry is bookkeeping, which players never see. Write them a note instead.')
  const whose = lookUp(tx.campaign.characters, entry.character)
  if (whose?.hidden)
    refuse('hidden', `${whose.name} is still hidden. Reveal them first, then what they did.`, {
      label: `Reveal ${whose.name} too`,
      fields: { unhide: whose.id },
    })
  const inheriting = descendantsOf(tx, entry.id, ({ visibility }) => visibility === null)
  delete entry.unknown
  if (entry.trigger && inheritedSight(tx, { cause: entry.trigger }).visibility === 'gm') delete entry.trigger
  // Keep inheriting if that already makes it public, so that withholding its cause still hides it.
  const { visibility, unknown } = sightOf(tx, entry)
  if (visibility !== 'public' || charactersIn(tx, entry).some((id) => unknown.includes(id))) entry.visibility = 'public'
  for (const one of [entry, ...inheriting.flatMap(({ id, unknown }) => (unknown ? revise(tx, id) : []))]) {
    unhideMentioned(tx, one, charactersIn(tx, one))
    noteUnknown(tx, one)
  }
  tx.campaign.stage.revealed = { entry: entry.id, after: tx.history.lastId() }
}

/** Takes back a withholding. Where there was none, or players would still learn nothing, it makes the entry public. */
export function reveal(tx: Transaction, id: number): void {
  const entry = revise(tx, id)
  const first = revise(tx, firstStep(tx, entry).id)
  const { withheld } = first
  delete first.withheld
  if (withheld && [first, entry].some((one) => sightOf(tx, one).visibility !== 'gm')) return
  for (const one of new Set([first, entry])) makePublic(tx, one)
}
