// What a sorcerer's own player sees, and may propose.
import * as z from 'zod'
import { sumWords } from '../../core/dice/sum'
import * as field from '../../core/fields'
import type {
  Option,
  ProposedCast as Command,
  Seated,
  SeatForm,
  SeatRules,
  SheetPart,
  Terms,
} from '../../core/game/seat'
import { occasionWords } from '../../core/gauges/recovery'
import { guarded, type SeenOf } from '../../core/secrecy/readers'
import { concentration } from '../../core/timers/concentration'
import { capital, dotted, listed, numeral, percent, present, quoted } from '../../core/words'
import { targets } from './cast'
import { termsFor, tilesFor, type Tile } from './desk'
import { knownTo, workingIn } from './document'
import { freshSheet } from './fit-sheet'
import { findGame, gameIn } from './library'
import { declared, NO_ADJUSTMENTS, quoteFor, type Caster } from './quote'
import { recoveryRulesOf } from './gauges'
import type { SeenSheet } from './sheet'
import { spellAttack } from './target-rolls'
import { addedWords, poolName } from './words'

type Seat = Seated<SeenSheet & Required<Pick<SeenSheet, 'game' | 'values' | 'spells'>>>

const working = guarded(
  z.object({ type: z.literal('homebrew.cast'), ...declared, title: field.line.default(''), targets, concentration }),
  {
    ...({ working: 'anyone', title: 'anyone', options: 'anyone', slot: 'anyone', target: 'anyone' } as const),
    ...({ priceAdjustment: 'anyone', modifier: 'anyone', bonusDice: 'anyone', concentration: 'anyone' } as const),
    targets: { character: 'character' },
  },
)

/** Where the GM shows no numbers of a pool, all is worked out as if nothing were spent. */
function casterOf({ world, sheet, lasting }: Seat, fresh = false): Caster {
  const game = gameIn(world, sheet.game)
  const { values, stores, spells } = freshSheet(game, sheet.values, sheet.spells)
  const spent = fresh ? { stores, lost: [] } : { stores: sheet.stores ?? stores, lost: sheet.lost ?? [] }
  return { game, sheet: { values, spells, ...spent }, lasting }
}

const HIDDEN_POOL_NOTE = 'Prices and odds are for when you are fresh.'

/** A seat's sheet is sent at every change. Past so many spells, each one's text is read by choosing it to cast. */
const MOST_DESCRIBED = 100

const priceAndOdds = ({ price, chance, lost }: Tile): string[] =>
  present(lost ? 'Lost until a rest' : price, chance !== null && percent(chance))

/** A grid's tiles come row by row. */
const columnOf = (tiles: Tile[], column: number, width: number): Tile[] =>
  tiles.filter((_, nth) => nth % width === column)

function parts(seat: Seat, onPaper: boolean): SheetPart[] {
  if (!findGame(seat.world, seat.sheet.game)) return []
  const caster = casterOf(seat, onPaper)
  const { game, sheet } = caster
  const { kind, rows, columns } = game.workings
  const tiles = tilesFor(caster, NO_ADJUSTMENTS)
  const known = knownTo(game, sheet)
  const described = onPaper || known.length <= MOST_DESCRIBED ? known : []
  const cell = (tile: Tile): string => priceAndOdds(tile).join('\n') || 'Free'
  const workings: Pick<SheetPart, 'head' | 'rows'> =
    kind === 'list'
      ? {
          rows: tiles.map((tile, nth) => [
            tile.name,
            priceAndOdds(tile).join(' · ') || 'Free',
            described[nth]?.text ?? '',
          ]),
        }
      : {
          head: ['', ...rows.map(({ name }) => name)],
          rows: columns.map(({ name }, column) => [name, ...columnOf(tiles, column, columns.length).map(cell)]),
        }
  const recovery = (seat.sheet.stores ?? []).flatMap((store) => {
    const rules = recoveryRulesOf(game, sheet, store).map(
      (rule) => `${rule.amount < Infinity ? rule.amount : 'All'} ${occasionWords(game, rule)}`,
    )
    return store.max > 0 && rules.length > 0 ? [[poolName(store), rules.join('\n')]] : []
  })
  const fields = game.sheet.map(({ id, name }) => [name, String(sheet.values[id]).replace(/^-/, '−')])
  return [
    { title: 'Workings', ...workings, ...((onPaper || !seat.sheet.stores) && { note: HIDDEN_POOL_NOTE }) },
    { title: 'Recovery', rows: recovery },
    { title: game.name, rows: fields },
  ].filter((part) => part.rows.length > 0)
}

function ask(seat: Seat, form: SeatForm): Command | string {
  const caster = findGame(seat.world, seat.sheet.game) && casterOf(seat)
  const tiles = caster ? tilesFor(caster, NO_ADJUSTMENTS) : []
  if (!caster || tiles.length === 0) return 'You know no spells yet.'
  const { kind, rows, columns, tierName } = caster.game.workings
  const offered = (tile: Tile, label = tile.name): Option<Tile> => ({
    value: tile,
    label,
    hint: priceAndOdds(tile).join(' · '),
  })
  const kinds = columns.map(({ name }, value) => ({ value, label: name }))
  const choices =
    kind === 'grid'
      ? columnOf(tiles, form.one('Kind', kinds), columns.length).map((one, row) => offered(one, rows[row]?.name))
      : tiles.map((one) => offered(one))
  const tile = form.one(kind === 'grid' ? tierName : 'Spell', choices)
  const bends = caster.game.options.map(({ id, name }) => ({ value: id, label: name }))
  const options = form.some('Options', bends)
  const { slots } = termsFor(caster, quoteFor(caster, workingIn(caster.game, tile.id), { ...NO_ADJUSTMENTS, options }))
  const levels = slots?.levels.map((value) => ({ value, label: `Level ${value}` })) ?? []
  const slot = levels.length > 1 ? form.one('Slot', levels) : undefined
  return {
    type: 'homebrew.cast',
    sorcerer: seat.id,
    working: tile.id,
    options,
    ...(slot !== undefined && slot !== slots?.chosen && { slot }),
    title: kind === 'grid' ? form.line('What you call it') : '',
    ...(tile.maintained && { concentration: 'drop' }),
    targets: (tile.self ? [] : form.targets('Aimed at', 20)).map((character) => ({ character })),
  }
}

function terms(seat: Seat, { title, targets: aimed, ...given }: SeenOf<typeof working>): Terms {
  const caster = casterOf(seat)
  const quote = quoteFor(caster, workingIn(caster.game, given.working), given)
  const { name, text, paid, price, roll, chance, does, outcomes, obstacles } = termsFor(caster, quote)
  const options = quote.options.map((option) => option.name)
  const at = aimed.flatMap(({ character }) => character ?? [])
  const attack = at.length > 0 ? spellAttack(quote) : null
  const drops = quote.working.maintained && given.concentration === 'drop' ? seat.maintains : []
  return {
    title: title ? `${title} (${name})` : name,
    at,
    price: capital(paid),
    odds: chance === null ? '' : `${percent(chance)} to work`,
    lines: present(
      drops.length > 0 && `Drops ${listed(drops.map(quoted))}`,
      options.length > 0 && `With ${listed(options)}`,
      capital(dotted(...does)),
      text,
    ),
    sums: present(
      price && price.total > 0 && `Price: ${sumWords(price)}`,
      roll && `Roll: ${[roll.words, ...addedWords(roll.bonus.terms)].join(' ')}, against ${numeral(roll.target.total)}`,
      ...outcomes.map((one) => one.follows && `${one.name} ${percent(one.chance)}: ${one.follows}`),
      !seat.sheet.stores && HIDDEN_POOL_NOTE,
    ),
    doubts: obstacles,
    dice: roll
      ? {
          roll: roll.words,
          hint: roll.pool ? 'each face, or how many succeed' : 'each face, or their sum',
          handful: roll.handful,
        }
      : attack && seat.diceFor(quote.adjusted, attack),
  }
}

const cast = { label: 'Cast', command: working, changeable: true, ask, terms }

export const seat: SeatRules<Seat> = { parts, actions: [cast] }
