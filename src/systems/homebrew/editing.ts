// Keeping a game in the campaign, and changing it while it is played.
import * as z from 'zod'
import { lookUp, deepCopy } from '../../core/campaign/campaign'
import type { Sorcerer } from '../../core/characters/character'
import * as field from '../../core/fields'
import { command, query } from '../../core/game/action'
import type { World } from '../../core/game/game'
import { findSpell } from '../../core/game/spell-book'
import { recordBookkeeping } from '../../core/journal/record'
import type { Foe } from '../../core/prep/prep'
import { refuse } from '../../core/refusal'
import { listed, sameName } from '../../core/words'
import { gameDocument, type GameDocument } from './document'
import { fitted, fitting, spentOn, storesOf } from './fitting'
import { sorcerersOf } from './kit'
import { findGame, gameIn, keptGames, presets, shelve, SYSTEM } from './library'
import { problemsIn, problemWords } from './problems'
import { form, type SheetForm, type Sheet } from './sheet'
import { poolName } from './words'
import { workingsOf } from './workings'

function playersOf(world: World, id: string): Sorcerer<Sheet>[] {
  return sorcerersOf(world).filter(({ sheet }) => sheet.game === id)
}

/** The prepared foes who have a sheet of this game. */
function foesOf({ campaign }: World, id: string): Foe[] {
  return Object.values(campaign.prep)
    .flatMap((one): Foe[] => (one.kind === 'foe' ? [one] : one.foes.filter((foe) => 'name' in foe)))
    .filter(({ system, sheet }) => system === SYSTEM && sheet?.game === id)
}

type Filled = Pick<SheetForm, 'values' | 'spent' | 'spells' | 'lost'>

/** The new choice that stands where an old one stood, as when it is renamed. */
function successor(was: string[], now: string[], choice: string): string | undefined {
  const [dropped, added] = [was.filter((one) => !now.includes(one)), now.filter((one) => !was.includes(one))]
  return dropped.length === added.length ? added[dropped.findIndex((one) => sameName(one, choice))] : undefined
}

/** What a changed game leaves of a sheet, and the names of what it has no place for. */
function sifted(was: GameDocument, game: GameDocument, filled: Filled): { left: Filled; gone: string[] } {
  const gone: string[] = []
  const keep = (stays: unknown, name: string): boolean => Boolean(stays) || (gone.push(name), false)
  const values = Object.entries(filled.values).flatMap(([id, value]): [string, typeof value][] => {
    const [old, now] = [was, game].map(({ sheet }) => sheet.find((one) => one.id === id))
    const name = old?.name ?? id
    if (now && fitting(now, value) !== undefined) return [[id, value]]
    const heir = old && now && successor(old.choices, now.choices, String(value))
    gone.push(now ? `${name} ${value}${heir ? ` (it becomes ${heir})` : ''}` : name)
    return heir ? [[id, heir]] : []
  })
  const [had, has] = [storesOf(was, {}), storesOf(game, {})]
  const spent = Object.entries(filled.spent).filter(([key]) => {
    const old = had.find((one) => one.key === key)
    return keep(
      has.some((one) => one.key === key),
      old ? poolName(old) : key,
    )
  })
  const [before, after] = [workingsOf(was), workingsOf(game)]
  const idOf = (key: string): string => findSpell(before, key)?.id ?? key
  const stays = (id: string): boolean => after.some((one) => one.id === id)
  const spells = filled.spells?.map(idOf).filter((id) => keep(stays(id), findSpell(before, id)?.name ?? id)) ?? null
  const lost = filled.lost.map(idOf).filter(stays)
  return { left: { values: Object.fromEntries(values), spent: Object.fromEntries(spent), spells, lost }, gone }
}

const keep = command(
  'homebrew.keep',
  'Keep a game of your own',
  {
    id: field.id.optional().describe('The game that this one replaces. Left out, it is a new game'),
    game: gameDocument,
    removing: z.boolean().default(false).describe('Allows a change that takes something off a sheet'),
  },
  (tx, { id = tx.newId(), game, removing }) => {
    const problems = problemsIn(game, tx.campaign).slice(0, 3)
    if (problems.length > 0) refuse('invalid', problems.map((problem) => problemWords(game, problem)).join(' '))
    const was = deepCopy(findGame(tx, id))
    if (JSON.stringify(was) === JSON.stringify(game)) return { id }
    shelve(tx, id, game)

    const losses: { who: string; gone: string[] }[] = []
    for (const sorcerer of playersOf(tx, id)) {
      const sheet = deepCopy(sorcerer.sheet)
      const spent = spentOn(sheet)
      const { left, gone } = sifted(was ?? game, game, { ...sheet, spent, lost: [] })
      losses.push({ who: sorcerer.name, gone })
      sorcerer.sheet = fitted(game, { ...sheet, values: left.values, spent })
    }
    for (const foe of was ? foesOf(tx, id) : []) {
      const { left, gone } = sifted(was ?? game, game, form.parse(deepCopy(foe.sheet)))
      losses.push({ who: foe.name, gone })
      foe.sheet = { ...deepCopy(foe.sheet), ...left }
    }
    const losers = losses.filter(({ gone }) => gone.length > 0)
    const gone = [...new Set(losers.flatMap((loser) => loser.gone))]
    const taken = gone.length > 0 && `This takes ${few(gone)} from ${few(losers.map(({ who }) => who))}.`
    if (taken && !removing)
      refuse('removes', `${taken} Undo brings it back.`, { label: 'Remove it', fields: { removing: true } })
    recordBookkeeping(tx, {}, `${game.name} ${was ? 'is changed' : 'joins the campaign’s games'}.`, taken)
    return { id }
  },
)

const NAMED = 12

function few(names: string[]): string {
  return listed(names.length > NAMED ? [...names.slice(0, NAMED), `${names.length - NAMED} more`] : names)
}

const remove = command('homebrew.remove', 'Remove a game of your own', { game: field.id }, (tx, { game: id }) => {
  const { name } = gameIn(tx, id)
  const players = [...playersOf(tx, id), ...foesOf(tx, id)].map((one) => one.name)
  if (players.length > 0) refuse('invalid', `${name} is still played by ${few(players)}. Remove them first.`)
  delete tx.campaign.documents[id]
  recordBookkeeping(tx, {}, `${name} leaves the campaign’s games.`)
})

/** The campaign's games, and then the presets that it has not taken up. */
export const games = query('homebrew.games', {}, (world) => [
  ...keptGames(world).map((one) => ({ ...one, kept: true })),
  ...presets().flatMap((one) => (lookUp(world.campaign.documents, one.id) ? [] : { ...one, kept: false })),
])

export const EDITING_COMMANDS = [keep, remove]
