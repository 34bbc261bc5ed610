// A sheet's stores as the core's gauges, with what its game's rules of recovery come to for each.
import type { Sorcerer } from '../../core/characters/character'
import type { Gauge, World } from '../../core/game/game'
import { regain, spend, type Line } from '../../core/gauges/line'
import type { Recovery } from '../../core/gauges/recovery'
import type { GameDocument } from './document'
import { extendScope, numberOf } from './evaluate'
import type { Spend } from './facts'
import { sheetScope } from './fit-sheet'
import { gameIn } from './library'
import { mainStores, type Sheet, type Store } from './sheet'
import { poolName } from './words'

export function recoveryRulesOf(
  game: GameDocument,
  { values }: Pick<Sheet, 'values'>,
  { resource, max, level }: Store,
): Recovery[] {
  const scope = extendScope(sheetScope(game, values), {
    all: ['All', max],
    half: ['Half', Math.ceil(max / 2)],
    slot: ['Slot', level ?? 0],
  })
  const rules = game.resources.find(({ id }) => id === resource)?.recovery ?? []
  return rules
    .map((rule) => ({ ...rule, amount: rule.amount.toLowerCase() === 'all' ? Infinity : numberOf(rule.amount, scope) }))
    .filter(({ amount }) => amount > 0)
}

export function gauges(world: World, sheet: Sheet): Gauge[] {
  const main = mainStores(sheet)[0]?.resource
  return sheet.stores.map((store) => ({
    key: store.key,
    name: poolName(store),
    max: store.max,
    spent: store.spent,
    inPool: store.resource === main,
    fills: store.kind === 'track',
    recovery: () => recoveryRulesOf(gameIn(world, sheet.game), sheet, store),
    set: (spent) => (store.spent = spent),
  }))
}

/** A price below nothing gives back. */
export function linesFor(sorcerer: string, paid: Spend[]): Line[] {
  return paid.map(({ key, amount }) => (amount < 0 ? regain : spend)(sorcerer, key, Math.abs(amount)))
}

export function poolLine({ id, sheet }: Sorcerer<Sheet>, by: number): Line | null {
  const [store] = mainStores(sheet)
  if (store?.kind !== 'pool') return null
  return by < 0 ? { ...spend(id, store.key, -by), limits: [store.max] } : regain(id, store.key, by)
}
