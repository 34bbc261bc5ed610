// Saving a game in the campaign, and changing it while it is played.
import * as z from 'zod'
import { deepCopy, lookUp } from '../../core/campaign/campaign'
import type { Sorcerer } from '../../core/characters/character'
import * as field from '../../core/fields'
import { command, query } from '../../core/game/action'
import type { Transaction, World } from '../../core/game/game'
import { findSpell } from '../../core/game/spell-book'
import { gaugesOf, noteSetByHand } from '../../core/gauges/ledger'
import { recordBookkeeping, revise } from '../../core/journal/record'
import type { Foe, SavedFoe } from '../../core/prep/prep'
import { refuse } from '../../core/refusal'
import { count, listed, sameName } from '../../core/words'
import { gameDocument, workingsOf, type GameDocument } from './document'
import type { Cast, Due } from './facts'
import { fitSheet, spentOn, storesOf, validValue } from './fit-sheet'
import { sorcerersOf } from './kit'
import { findGame, gameIn, presets, savedGames, saveGame, SYSTEM } from './library'
import { problemsIn, problemWords } from './problems'
import { form, type Sheet, type SheetForm, type Store } from './sheet'
import { poolName } from './words'

function playersOf(world: World, id: string): Sorcerer<Sheet>[] {
  return sorcerersOf(world).filter(({ sheet }) => sheet.game === id)
}

/** The prepared foes who have a sheet of this game. */
function foesOf({ campaign, history }: World, id: string): (Foe | SavedFoe)[] {
  return [
    ...history.foes().flatMap((one) => (one.system === SYSTEM && history.foe(one.id)) || []),
    ...Object.values(campaign.prep).flatMap(({ foes }) => foes.filter((foe) => 'name' in foe)),
  ].filter(({ system, sheet }) => system === SYSTEM && sheet?.game === id)
}

type SheetContents = Pick<SheetForm, 'values' | 'spent' | 'spells' | 'lost'>

/** The new name of a choice that seems to have been renamed, going by its position. */
function renamedChoice(was: string[], now: string[], choice: string): string | undefined {
  const [dropped, added] = [was.filter((one) => !now.includes(one)), now.filter((one) => !was.includes(one))]
  return dropped.length === added.length ? added[dropped.findIndex((one) => sameName(one, choice))] : undefined
}

/**
 * What a part of the game has become. The GM may change the word that formulas know it by, which is its id, so a part
 * with a new id is the same one if it has its name, or else if it is alike in all the rest.
 */
function successor<Part extends { id: string; name: string }>(was: Part[], now: Part[], id: string): Part | undefined {
  const old = was.find((one) => one.id === id)
  const added = now.filter((one) => !was.some((other) => other.id === one.id))
  const rest = (one: Part): string => JSON.stringify({ ...one, id: '', name: '' })
  return (
    now.find((one) => one.id === id) ??
    (old &&
      (added.find(({ name }) => sameName(name, old.name)) ??
        added.find((one) => one === now[was.indexOf(old)] && rest(one) === rest(old))))
  )
}

function successorStore(was: GameDocument, game: GameDocument, key: string): Store | undefined {
  const old = storesOf(was, {}).find((one) => one.key === key)
  const resource = old && successor(was.resources, game.resources, old.resource)?.id
  return storesOf(game, {}).find((one) =>
    old ? one.resource === resource && one.level === old.level : one.key === key,
  )
}

/** Where a resource has a new id, the journal follows it, so that an old cast can still be struck or amended. */
function migrateLedger(tx: Transaction, was: GameDocument, game: GameDocument, sorcerer: Sorcerer<Sheet>): void {
  const keys = new Map(storesOf(was, {}).map(({ key }) => [key, successorStore(was, game, key)?.key ?? key]))
  const rekey = (key: string): string => keys.get(key) ?? key
  if (keys.keys().some((key) => rekey(key) !== key)) {
    const carriers = tx.history.ledger(sorcerer.id).map(({ entry }) => entry)
    const own = tx.history.search({ character: sorcerer.id }).flatMap(({ id, ledger }) => (ledger ? [id] : []))
    for (const id of new Set([...carriers, ...own])) {
      const { ledger = [], system, character, fact } = revise(tx, id)
      for (const line of ledger) if (line.character === sorcerer.id) line.gauges = line.gauges.map(rekey)
      if (system !== SYSTEM || fact.type !== 'cast' || character !== sorcerer.id) continue
      const { paid, price } = fact as Cast
      for (const spend of paid) spend.key = rekey(spend.key)
      if (price) price.resource = successor(was.resources, game.resources, price.resource)?.id ?? price.resource
    }
  }
  noteSetByHand(tx, sorcerer, (world, one) =>
    gaugesOf(world, one).map((gauge) => (world === tx ? gauge : { ...gauge, key: rekey(gauge.key) })),
  )
}

/** Splits a sheet into what still fits the changed game, and the names of what does not. */
function migrateSheet(
  was: GameDocument,
  game: GameDocument,
  contents: SheetContents,
): { left: SheetContents; gone: string[] } {
  const gone: string[] = []
  const keep = (stays: unknown, name: string): boolean => Boolean(stays) || (gone.push(name), false)
  const values = Object.entries(contents.values).flatMap(([id, value]): [string, typeof value][] => {
    const [old, now] = [was.sheet.find((one) => one.id === id), successor(was.sheet, game.sheet, id)]
    const name = old?.name ?? id
    if (now && validValue(now, value) !== undefined) return [[now.id, value]]
    const renamed = old && now && renamedChoice(old.choices, now.choices, String(value))
    gone.push(now ? `${name} ${value}${renamed ? ` (it becomes ${renamed})` : ''}` : name)
    return renamed ? [[now.id, renamed]] : []
  })
  const spent = Object.entries(contents.spent).flatMap(([key, amount]): [string, number][] => {
    const now = successorStore(was, game, key)
    const old = storesOf(was, {}).find((one) => one.key === key)
    if (!now) gone.push(old ? poolName(old) : key)
    return now ? [[now.key, amount]] : []
  })
  const [before, after] = [workingsOf(was), new Set(workingsOf(game).map(({ id }) => id))]
  const idOf = (key: string): string => findSpell(before, key)?.id ?? key
  const stays = (id: string): boolean => after.has(id)
  const spells = contents.spells?.map(idOf).filter((id) => keep(stays(id), findSpell(before, id)?.name ?? id)) ?? null
  const lost = contents.lost.map(idOf).filter(stays)
  return { left: { values: Object.fromEntries(values), spent: Object.fromEntries(spent), spells, lost }, gone }
}

/** Points the rolls that a sorcerer owes at the changed game's tables. Those with no table left go, and are named. */
function migrateOwed(tx: Transaction, was: GameDocument, game: GameDocument, sorcerer: string): string[] {
  const dropped = tx.history.owed({ sorcerer }).flatMap((row) => {
    const due = row.data as Due
    if (row.system !== SYSTEM || due.type !== 'table' || !was.tables.some(({ id }) => id === due.table)) return []
    const table = successor(was.tables, game.tables, due.table)
    if (table?.id !== due.table)
      tx.owed.set(row.id, table ? { ...row, data: { ...due, table: table.id } as Due } : null)
    return table ? [] : due.name
  })
  return [...Map.groupBy(dropped, (name) => name)].map(([name, all]) => `${count(all.length, 'owed roll')} on ${name}`)
}

export const keep = command(
  'homebrew.keep',
  'Keep a game of your own',
  {
    id: field.id.optional().describe('The game that this one replaces. Left out, it is a new game'),
    game: gameDocument,
    removing: z.boolean().default(false).describe('Allows a change that takes something off a sheet, or an owed roll'),
  },
  (tx, { id = tx.newId(), game, removing }) => {
    const problems = problemsIn(game, tx.campaign).slice(0, 3)
    if (problems.length > 0) refuse('invalid', problems.map((problem) => problemWords(game, problem)).join(' '))
    const was = findGame(tx, id)
    if (JSON.stringify(was) === JSON.stringify(game)) return { id }
    saveGame(tx, id, game)

    const losses: { who: string; gone: string[] }[] = []
    for (const sorcerer of playersOf(tx, id)) {
      const sheet = deepCopy(sorcerer.sheet)
      const { left, gone } = migrateSheet(was ?? game, game, { ...sheet, spent: spentOn(sheet), lost: [] })
      losses.push({ who: sorcerer.name, gone: [...gone, ...migrateOwed(tx, was ?? game, game, sorcerer.id)] })
      sorcerer.sheet = fitSheet(game, { ...sheet, values: left.values, spent: left.spent })
      migrateLedger(tx, was ?? game, game, sorcerer)
    }
    for (const foe of was ? foesOf(tx, id) : []) {
      const { left, gone } = migrateSheet(was ?? game, game, form.parse(deepCopy(foe.sheet)))
      losses.push({ who: foe.name, gone })
      foe.sheet = { ...deepCopy(foe.sheet), ...left }
      if ('id' in foe) tx.foes.set(foe.id, foe)
    }
    const losers = losses.filter(({ gone }) => gone.length > 0)
    const gone = [...new Set(losers.flatMap((loser) => loser.gone))]
    const taken = gone.length > 0 && `This takes ${shortList(gone)} from ${shortList(losers.map(({ who }) => who))}.`
    if (taken && !removing)
      refuse('removes', `${taken} Undo brings it back.`, { label: 'Remove it', fields: { removing: true } })
    recordBookkeeping(tx, {}, `${game.name} ${was ? 'is changed' : 'joins the campaign’s games'}.`, taken)
    return { id }
  },
)

const MOST_LISTED = 12

function shortList(names: string[]): string {
  return listed(
    names.length > MOST_LISTED ? [...names.slice(0, MOST_LISTED), `${names.length - MOST_LISTED} more`] : names,
  )
}

const remove = command('homebrew.remove', 'Remove a game of your own', { game: field.id }, (tx, { game: id }) => {
  const { name } = gameIn(tx, id)
  const players = [...playersOf(tx, id), ...foesOf(tx, id)].map((one) => one.name)
  if (players.length > 0) refuse('invalid', `${name} is still played by ${shortList(players)}. Remove them first.`)
  delete tx.campaign.documents[id]
  recordBookkeeping(tx, {}, `${name} leaves the campaign’s games.`)
})

/** The campaign's games, and then the presets that it has not copied yet. */
export const games = query('homebrew.games', {}, (world) => [
  ...savedGames(world).map((one) => ({ ...one, kept: true })),
  ...presets().flatMap((one) => (lookUp(world.campaign.documents, one.id) ? [] : { ...one, kept: false })),
])

export const EDITING_COMMANDS = [keep, remove]
