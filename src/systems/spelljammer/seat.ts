// What a mage's own player sees, and may propose.
import * as z from 'zod'
import { sumWords, totalOf } from '../../core/dice/sum'
import {
  chooseRite,
  PLAIN_TERMS,
  type Option,
  type ProposedCast,
  type Seated,
  type SeatAction,
  type SeatForm,
  type SeatRules,
  type SheetPart,
  type Terms,
} from '../../core/game/seat'
import { refuse } from '../../core/refusal'
import { guarded, type SeenOf } from '../../core/secrecy/readers'
import { count, dotted, numeral, percent, present } from '../../core/words'
import type { Due } from './facts'
import { rulesOf } from './kit'
import { declared, planFor, spellOf } from './plan'
import { priceWords } from './result-words'
import { skillOf, works } from './rolls'
import { numbersOf } from './settings'
import { spellPoolOf, type SeenSheet, type Sheet } from './sheet'
import { isRanged, spellWords } from './spell'
import { termsOf, type Terms as CastTerms } from './terms'
import { MOST_TARGETS, USE_NAMES, type Use } from './words'

type Seat = Seated<SeenSheet & Pick<Sheet, 'ma' | 'int' | 'rank' | 'singleClass' | 'spells'>>

const working = guarded(
  z.object({
    type: z.enum(['spelljammer.cast', 'spelljammer.begin']),
    ...declared,
    // A typed name could reveal anyone, so only targets given by id are shown.
    targets: z.array(z.object({ character: z.string().optional() }).catch({})).default([]),
  }),
  {
    ...({ type: 'anyone', spell: 'anyone', chance: 'anyone', cost: 'anyone', range: 'anyone' } as const),
    ...({ damage: 'anyone', components: 'anyone', ritual: 'anyone', slow: 'anyone', increaseRange: 'anyone' } as const),
    ...({ modify: 'anyone', intent: 'anyone', displacement: 'anyone', trickery: 'anyone' } as const),
    ...({ split: 'anyone', triad: 'anyone', modifier: 'anyone', sorceryModifier: 'anyone' } as const),
    costAdjustment: 'anyone',
    targets: { character: 'character' },
  },
)

const withDefaults = z.object({ ...declared, sorcerer: z.string().default('') })

/** A cast's price and odds. The Spell Pool counts as empty if the GM hides it. */
function termsAtSeat({ world, name, sheet, lasting }: Seat, chosen: object): CastTerms {
  const given = withDefaults.parse(chosen)
  const plan = planFor({ world, sheet, lasting }, spellOf(name, sheet, given), given)
  const { poolSpent, poolBonus = 0 } = sheet
  return termsOf(
    world,
    poolSpent === undefined ? 0 : spellPoolOf(world, { ...sheet, poolSpent, poolBonus }).current,
    plan,
    {},
  )
}

function priceAndOdds(seat: Seat, spell: string): string {
  const { price, odds } = termsAtSeat(seat, { spell })
  return dotted(priceWords(price), percent(odds.hit))
}

function parts(seat: Seat): SheetPart[] {
  const { sheet } = seat
  const { restHours, restRefillsPoints } = rulesOf(seat.world)
  const night = `A night’s rest of ${count(restHours, 'hour')}`
  const spells = sheet.spells.map((spell) => [
    spell.name,
    present(priceAndOdds(seat, spell.id), spellWords(spell)).join('\n'),
  ])
  return [
    ...(spells.length > 0 ? [{ title: 'Spells', rows: spells }] : []),
    {
      title: 'Recovery',
      rows: [
        ['Spell Pool', night],
        ['Spell points', restRefillsPoints ? night : 'As the GM rules'],
      ],
    },
    {
      title: 'Mage',
      rows: [
        ['MA', String(sheet.ma)],
        ['INT', String(sheet.int)],
        ['Sorcery', `Rank ${sheet.rank}, skill ${numeral(skillOf(numbersOf(seat.world), sheet).total)}`],
      ],
    },
  ]
}

const TIMES: Option<number>[] = ['No', 'Double', 'Triple'].map((label, index) => ({ label, value: index + 1 }))

/** The choices for a Split's size. It may have more shares than named targets, as against a mob. */
function countsFrom(least: number): Option<number>[] {
  const length = Math.min(6, MOST_TARGETS - least + 1)
  return Array.from({ length }, (_, more) => ({ label: String(least + more), value: least + more }))
}

function ask(seat: Seat, form: SeatForm): ProposedCast | string {
  const { spells } = seat.sheet
  if (spells.length === 0) return 'There are no spells in your book yet.'
  const spell = form.one(
    'Spell',
    spells.map((value) => ({ value, label: value.name, hint: priceAndOdds(seat, value.id) })),
  )
  const ranged = isRanged(spell)
  const at = spell.range === 'self' ? [] : form.targets('Aimed at', MOST_TARGETS)
  const uses = form.some('Sorcery', [
    { value: 'modify', label: USE_NAMES.modify },
    { value: 'trickery', label: USE_NAMES.trickery },
    ...(ranged ? [{ value: 'displacement', label: USE_NAMES.displacement }] : []),
    ...(spell.range === 'self' ? [] : [{ value: 'split', label: USE_NAMES.split }]),
  ])
  const split = uses.includes('split') ? form.one('Split among', countsFrom(Math.max(2, at.length))) : 1
  const intent = uses.includes('modify') ? form.line('How you modify it') : ''
  const triad = ranged && spell.damage ? form.one('Triad', TIMES) : 1
  const increaseRange = ranged ? form.one('Increase Range', TIMES) : 1
  const speeds = [false, true].map((value) => ({ value, label: value ? 'Slow' : 'Fast' }))
  return {
    ...(increaseRange > 1 ? { type: 'spelljammer.begin' } : { type: 'spelljammer.cast', rollDamage: 'unless-typed' }),
    ...Object.fromEntries(uses.map((use) => [use, true])),
    ...{ sorcerer: seat.id, spell: spell.id, intent, split, triad, increaseRange },
    ...(triad > 1 && at.length > 1 && { spread: true }),
    slow: !spell.ritual && form.one('Speed', speeds),
    targets: at.map((character) => ({ character })),
  }
}

function terms(seat: Seat, { type, targets, ...given }: SeenOf<typeof working>): Terms {
  const { spell, price, chance, odds, uses, overall, bent: warnings, notes } = termsAtSeat(seat, given)
  const { spellPoints, pointsSpent } = seat.sheet
  const left = spellPoints === undefined ? Infinity : spellPoints - (pointsSpent ?? 0)
  const working = ({ levels }: CastTerms['uses'][number]): string =>
    percent(totalOf(levels.map((one) => (works(one.level) ? one.chance : 0))))
  const sizes: Partial<Record<Use, string>> = { split: ` among ${given.split}`, triad: ` ×${given.triad}` }
  const rolls = ['the cast', ...uses.map(({ use }) => USE_NAMES[use])]
  return {
    title: spell,
    at: targets.flatMap(({ character }) => character ?? []),
    price: priceWords(price),
    odds: `${percent(odds.hit)} to cast`,
    lines: present(
      ...uses.map((one) => `${USE_NAMES[one.use]}${sizes[one.use] ?? ''}: ${working(one)} to work`),
      given.intent,
      given.slow && 'Cast slowly',
      ...notes,
    ),
    sums: present(
      dotted(sumWords(chance), `${percent(overall.backfires)} to backfire`),
      odds.saved > 0 && `The Spell Pool could save another ${percent(odds.saved)}`,
    ),
    doubts: present(price.total > Math.max(0, left) && `${priceWords(price)} is more than is left`, ...warnings),
    dice: type === 'spelljammer.begin' ? null : { roll: 'd100', hint: `a d100 for ${rolls.join(', then ')}` },
  }
}

const cast = { label: 'Cast a spell', command: working, changeable: true, ask, terms }

const finish: SeatAction<Seat, { timer?: string | undefined }> = {
  label: 'Finish your long cast',
  command: guarded(z.object({ type: z.literal('spelljammer.finish'), timer: z.string().optional() }), {
    timer: 'anyone',
  }),
  isOffered: ({ rites }) => rites.length > 0,
  ask: ({ id: sorcerer, rites }, form) => ({
    type: 'spelljammer.finish',
    sorcerer,
    timer: chooseRite(rites, form)?.id,
    rollDamage: 'unless-typed',
  }),
  terms({ rites }, { timer }) {
    const { title, ready } = rites.find(({ id }) => id === (timer ?? id)) ?? refuse('not-found', 'That cast is over.')
    const dice = { roll: 'd100', hint: 'a d100 for the cast, then one for each use of Sorcery' }
    return { ...PLAIN_TERMS, title: `Finish ${title}`, doubts: present(!ready && 'Its time is not up'), dice }
  },
}

const missesOf = (seat: Seat): { id: string; data: { shortfall: number } }[] =>
  seat.owed<Extract<Due, { type: 'pool' }>>('pool')

const spendPool: SeatAction<Seat, { owed?: string | undefined }> = {
  label: 'Spend your Spell Pool',
  command: guarded(z.object({ type: z.literal('spelljammer.pool'), owed: z.string().optional() }), { owed: 'anyone' }),
  isOffered: (seat) => missesOf(seat).length > 0,
  ask: (seat) => ({ type: 'spelljammer.pool', sorcerer: seat.id, owed: missesOf(seat).at(-1)?.id }),
  terms(seat, { owed }) {
    const miss = missesOf(seat).findLast(({ id }) => id === (owed ?? id)) ?? refuse('not-found', 'That miss stands.')
    const price = `${miss.data.shortfall} from the Spell Pool`
    return { ...PLAIN_TERMS, title: 'Spend the Spell Pool', price, lines: ['Your miss becomes a success'] }
  },
}

export const seat: SeatRules<Seat> = { parts, actions: [cast, spendPool, finish] }
