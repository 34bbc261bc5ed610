import * as z from 'zod'
import type { Sorcerer } from '../../core/characters/character'
import * as field from '../../core/fields'
import { command } from '../../core/game/action'
import type { Transaction, World } from '../../core/game/game'
import { afterRest } from '../../core/gauges/healing'
import { recover } from '../../core/gauges/ledger'
import { timesOn } from '../../core/gauges/recovery'
import { refuse } from '../../core/refusal'
import { endScene } from '../../core/time/pass-time'
import { passRest, through } from '../../core/time/rest'
import { LIMITS, listed, sameName } from '../../core/words'
import type { GameDocument } from './document'
import { gauges } from './gauges'
import { knownSorcerersOf, record, sorcererOf } from './kit'
import { gameIn } from './library'
import { spendOf } from './quote'
import type { Lost, Sheet } from './sheet'

type Rest = GameDocument['rests'][number]

function restOf(world: World, { sheet }: Sorcerer<Sheet>, key: string): Rest | undefined {
  const { rests } = gameIn(world, sheet.game)
  return rests.find(({ id }) => id === key) ?? rests.find(({ name }) => sameName(name, key))
}

/** A longer rest brings back all that a shorter one would. */
export function staysLost({ rests }: GameDocument, taken: Rest, { rest }: Lost): boolean {
  return rest !== taken.id && rests.some(({ id, minutes }) => id === rest && minutes >= taken.minutes)
}

function applyRest(tx: Transaction, { id, sheet }: Sorcerer<Sheet>, taken: Rest): void {
  const game = gameIn(tx, sheet.game)
  const returned = recover(tx, id, gauges(tx, sheet), timesOn('rest', taken.id))
  const regained = sheet.stores
    .map((store) => spendOf(store, returned.get(store.key) ?? 0))
    .filter(({ amount }) => amount > 0)
  const lost = sheet.lost.filter((loss) => staysLost(game, taken, loss))
  const workings = sheet.lost.length - lost.length
  if (workings > 0) sheet.lost = lost
  record(tx, {
    kind: 'time',
    character: id,
    personal: true,
    fact: { type: 'rested', rest: taken.name, regained, workings },
  })
}

export const rest = command(
  'homebrew.rest',
  'Rest',
  {
    rest: z.string().trim().min(1).max(LIMITS.name).describe('Its id, or its name'),
    sorcerers: z
      .array(field.id)
      .min(1)
      .max(LIMITS.sorcerers)
      .optional()
      .describe('Left out, every player’s whose game has that rest'),
    takesTime: z.boolean().default(true).describe('False where the clock has been moved already'),
    endScene: z.boolean().default(false),
    through,
  },
  (tx, given) => {
    const chosen = given.sorcerers && [...new Set(given.sorcerers)].map((id) => sorcererOf(tx, id, 'sorcerers'))
    const party = chosen ?? knownSorcerersOf(tx).filter(({ role }) => role === 'player')
    const resting = party.flatMap((sorcerer) => {
      const taken = restOf(tx, sorcerer, given.rest)
      return taken ? { sorcerer, taken } : []
    })
    const left = party.filter((one) => !restOf(tx, one, given.rest)).map(({ name }) => name)
    if (resting.length === 0 || (chosen && left.length > 0))
      refuse('not-found', `"rest" names “${given.rest}”, which is no rest for ${listed(left, 'or') || 'anyone here'}.`)
    if (given.endScene) endScene(tx)
    const longest = resting.map(({ taken }) => taken).reduce((a, b) => (b.minutes > a.minutes ? b : a))
    const rested = passRest(tx, given.takesTime ? longest.minutes : 0, given.through)
    if (rested.stopped) return rested
    for (const { sorcerer, taken } of resting) applyRest(tx, sorcerer, taken)
    const sleepers = resting.map(({ sorcerer }) => sorcerer)
    afterRest(tx, sleepers, longest.minutes, longest.id)
    return rested
  },
)
