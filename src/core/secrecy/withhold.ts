// Withholding and revealing change one entry. All that inherits from it goes with it, since nothing holds a copy.
import { lookUp } from '../campaign/campaign'
import type { Turn, World } from '../game/game'
import type { Entry } from '../journal/entry'
import { charactersIn, factKindOf, seeEntry } from '../journal/reading'
import { revise, sequelsOf } from '../journal/record'
import { refuse } from '../refusal'
import { causeOf, firstStep, sightOf } from './causes'

/** Notes who in an entry is hidden now, unless what it inherits from says so already. */
export function noteUnknown(world: World, entry: Entry): void {
  const said = (thing: Entry): string[] => {
    const cause = thing.visibility === null ? causeOf(world, thing) : undefined
    return cause ? [...(cause.unknown ?? []), ...said(cause)] : []
  }
  const inherited = said(entry)
  const unknown = charactersIn(world, entry).filter(
    (id) => lookUp(world.campaign.characters, id)?.hidden && !inherited.includes(id),
  )
  if (unknown.length > 0) entry.unknown = unknown
  else delete entry.unknown
}

/** Someone who is no more than a typed name becomes known when a public entry would tell of them. */
export function introduce(turn: Turn, entry: Entry, among: Iterable<string>): void {
  for (const id of among) {
    const one = lookUp(turn.campaign.characters, id)
    if (one?.presence !== 'mentioned' || !one.hidden) continue
    const named = new Set<string>()
    one.hidden = false
    seeEntry(turn, 'table', { ...entry, unknown: entry.unknown?.filter((other) => other !== id) }, named)
    one.hidden = !named.has(id)
  }
}

export function withhold(turn: Turn, id: number): void {
  revise(turn, firstStep(turn, revise(turn, id)).id).withheld = turn.history.lastId()
}

function makePublic(turn: Turn, entry: Entry): void {
  if (factKindOf(turn, entry).readers === 'gm')
    refuse('hidden', 'That entry is bookkeeping, which players never see. Write them a note instead.')
  const whose = lookUp(turn.campaign.characters, entry.character)
  if (whose?.hidden)
    refuse('hidden', `${whose.name} is still hidden. Reveal them first, then what they did.`, {
      label: `Reveal ${whose.name} too`,
      fields: { unhide: whose.id },
    })
  const inheriting = sequelsOf(turn, entry.id, ({ visibility }) => visibility === null)
  delete entry.unknown
  // It goes on inheriting if that is enough, so that withholding its cause still takes it along.
  const { visibility, unknown } = sightOf(turn, entry)
  if (visibility !== 'public' || charactersIn(turn, entry).some((id) => unknown.includes(id)))
    entry.visibility = 'public'
  for (const one of [entry, ...inheriting.flatMap(({ id, unknown }) => (unknown ? revise(turn, id) : []))]) {
    introduce(turn, one, charactersIn(turn, one))
    noteUnknown(turn, one)
  }
  turn.campaign.stage.revealed = { entry: entry.id, after: turn.history.lastId() }
}

/** Takes back a withholding. Where there was none, or players would still learn nothing, it makes the entry public. */
export function reveal(turn: Turn, id: number): void {
  const entry = revise(turn, id)
  const first = revise(turn, firstStep(turn, entry).id)
  const { withheld } = first
  delete first.withheld
  if (withheld && [first, entry].some((one) => sightOf(turn, one).visibility !== 'gm')) return
  for (const one of new Set([first, entry])) makePublic(turn, one)
}
