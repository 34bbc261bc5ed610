// A reroll takes back what the first throw brought, as a strike does, and plays the same command again in its entry's place.
import { characterIn, deepCopy, lookUp } from '../campaign/campaign'
import { hasCounter } from '../characters/stat-block'
import * as field from '../fields'
import { command } from '../game/action'
import type { Command, Transaction, World } from '../game/game'
import { overdraw } from '../gauges/overdraft'
import { refold } from '../gauges/refold'
import type { Entry } from '../journal/entry'
import { readEntry, visibilityOf } from '../journal/reading'
import { descendantsOf, recordBookkeeping, revise, setTrigger } from '../journal/record'
import { takeBack } from '../journal/strike'
import { refuse } from '../refusal'
import { sightOf } from '../secrecy/causes'
import type { Viewer } from '../secrecy/project'
import { noteUnknown } from '../secrecy/withhold'
import { attack, moveCounter, roll, type RollResult } from './commands'

const LOOKED_BACK = 200

/**
 * Each character's latest roll, attack or cast that the viewer knows of, newest first, if it can be rerolled. That
 * chance goes once time has moved on.
 */
export function rerollable(world: World, character?: string, viewer: Viewer = 'gm'): Entry[] {
  const seen = new Set<string | null>()
  return world.history
    .search({ character })
    .filter((entry) => viewer === 'gm' || sightOf(world, entry).visibility === 'public')
    .take(LOOKED_BACK)
    .filter((entry) => !entry.struck && (Boolean(entry.again) || (entry.kind === 'cast' && !entry.step)))
    .filter((entry) => !seen.has(entry.character) && Boolean(seen.add(entry.character)))
    .filter(({ again, amended, at }) => again && !amended && at === world.campaign.clock.minute)
    .toArray()
}

function entryFor(tx: Transaction, id: number | undefined, counter: string): Entry {
  const { characters } = tx.campaign
  if (id === undefined) {
    const found = rerollable(tx).find(({ character }) => {
      const one = lookUp(characters, character)
      return one && hasCounter(one, counter)
    })
    return found ?? refuse('not-found', `Nobody who has “${counter}” has a roll, attack or cast to reroll.`)
  }
  const { character } = revise(tx, id)
  // A secret roll must not end the chance to reroll the open one before it.
  const latest = character ? [...rerollable(tx, character), ...rerollable(tx, character, 'table')] : []
  return (
    latest.find((entry) => entry.id === id) ??
    refuse(
      'invalid',
      '"entry" must be a character’s own latest roll, attack or cast, as it was thrown, with no time passed since.',
    )
  )
}

export const reroll = command(
  'journal.reroll',
  'Reroll',
  {
    entry: field.entry.optional().describe('Left out, the latest that can be rerolled'),
    counter: field.name.describe('One is spent from it'),
    dice: field.typedDice.optional(),
    damageDice: field.typedDice.optional(),
    overdraw,
  },
  (tx, { entry: wanted, counter: name, overdraw: allowed, ...dice }): RollResult => {
    const old = revise(tx, entryFor(tx, wanted, name).id)
    const { id, again, withheld, visibility, rerolled = [] } = old
    const one = characterIn(tx.campaign, old.character ?? '', 'entry')
    const spotlight = readEntry(tx, 'gm', old)?.spotlight
    const commands: Command[] = [roll, attack, ...tx.games.flatMap((game) => game.commands)]
    const action =
      commands.find(({ type }) => type === again?.command.type) ?? refuse('invalid', '"entry" cannot be rerolled.')

    const later = descendantsOf(tx, id, ({ step }) => Boolean(step)).map((step) => revise(tx, step.id))
    takeBack(tx, [old, ...later])
    const results = [...later, ...(old.suspended?.results ?? []).map((result) => revise(tx, result))]
    // An end that players saw the first throw bring, and that stands, is from now on as secret as the entry.
    const drops = [old, ...results.filter((result) => sightOf(tx, result).visibility !== 'gm')].flatMap(
      ({ triggered = [] }) => triggered,
    )
    // The entry tells both throws, so what the first brought leaves the players' story.
    for (const result of results) Object.assign(result, { step: undefined, visibility: 'gm' })
    // Players go on seeing a rite that was finished in secret, and its second finish must not end that.
    const decoy = deepCopy(lookUp(tx.campaign.timers, again?.rite?.id ?? null))
    if (again?.rite) tx.campaign.timers[again.rite.id] = deepCopy(again.rite)
    const spent = moveCounter(tx, one, name, -1, allowed)
    const counters = new Set(one.stats?.counters.map(({ key }) => key))
    // The rerolled entry carries what every reroll of it cost, so that a strike returns that too.
    const kept = [
      ...(old.ledger ?? []).filter(({ gauges, stands }) => stands || gauges.some((key) => counters.has(key))),
      ...tx.lines.splice(-1),
    ]
    recordBookkeeping(tx, { character: one.id }, `rerolls, for one of their ${spent.counter}.`)

    tx.replacing = old
    const { natural = null, total, succeeded } = action.run(tx, { ...again?.command, ...dice }) as RollResult
    if (decoy) tx.campaign.timers[decoy.id] = decoy
    const first = { counter: spent.counter, dice: spotlight?.roll?.dice ?? [], total: spotlight?.roll?.total ?? '' }
    const entry = revise(tx, id)
    Object.assign(entry, {
      again,
      withheld,
      visibility,
      rerolled: [...rerolled, first],
      ledger: [...(entry.ledger ?? []), ...kept],
    })
    for (const drop of drops) setTrigger(tx, revise(tx, drop), id)
    noteUnknown(tx, entry)
    refold(tx)
    if (visibilityOf(tx, entry) !== 'gm') tx.campaign.stage.revealed = { entry: id, after: tx.history.lastId() }
    return { entry: id, natural, total, succeeded }
  },
)
