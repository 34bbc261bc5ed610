// What an Exalt's own player sees, and may propose: whichever action takes a spell one step further.
import * as z from 'zod'
import { sumWords } from '../../core/dice/sum'
import * as field from '../../core/fields'
import type { ProposedCast, Seated, SeatForm, SeatRules, SheetPart, Terms } from '../../core/game/seat'
import { spellIn } from '../../core/game/spell-book'
import { refuse } from '../../core/refusal'
import { guarded, type SeenOf } from '../../core/secrecy/readers'
import { capital, count, dotted, numeral, percent, present } from '../../core/words'
import { chosenSpell } from './book'
import { adjustment } from './cast'
import { bonus, oddsOn, type Traits } from './dice'
import { chanceToHold } from './distraction'
import { joinPool } from './join-battle'
import { rulesOf } from './kit'
import { drawing, priceOf, shortfallOf } from './motes'
import { numbersOf } from './settings'
import type { SeenSheet, Sheet } from './sheet'
import { rhythmOf, spell as spellSchema, type Rhythm, type Spell } from './spell'
import { diceCount, PACE_NAMES, POOLS } from './words'

type SeenShaping = { actions: number; rhythm: Rhythm; spell: Pick<Spell, 'name' | 'circle' | 'scale'> }
type Own = Traits & Pick<Sheet, 'essence' | 'pace' | 'anima' | 'spells'> & { shaping: SeenShaping | null }
type Seat = Seated<SeenSheet & Own>

const working = guarded(
  z.object({
    type: z.enum(['exalted.shape', 'exalted.cast']),
    spell: chosenSpell.optional(),
    adjustment,
    ...drawing,
    bonus,
    // The GM's desk sends targets back with `took`, which the player may not know yet, so only the ids are kept.
    targets: z
      .array(z.union([field.id, z.object({ character: field.id }).transform(({ character }) => character)]))
      .default([]),
  }),
  { type: 'anyone', spell: 'anyone', adjustment: 'anyone', from: 'anyone', bonus: 'anyone', targets: 'character' },
)
type Given = SeenOf<typeof working>

const willpowerOf = ({ world }: Seat, { circle }: Spell): number => numbersOf(world).circles[circle].willpower

function costWords(seat: Seat, spell: Spell, added = 0): string {
  return `${count(priceOf(seat, spell, added).total, 'mote')}, ${willpowerOf(seat, spell)} Willpower`
}

function takesWords({ world }: Seat, spell: Spell): string {
  return spell.scale === 'dramatic' ? spell.takes : count(rhythmOf(numbersOf(world), spell).of, 'Shape action')
}

function holdOdds(seat: Seat, lost = 0): string {
  return percent(chanceToHold(seat, lost))
}

function parts(seat: Seat): SheetPart[] {
  const { sheet } = seat
  const { easeRate, restRate } = rulesOf(seat.world)
  const { active } = numbersOf(seat.world).recovery
  const spells = sheet.spells.map((spell) => [spell.name, `${costWords(seat, spell)}\n${takesWords(seat, spell)}`])
  const traits = (['essence', 'wits', 'intelligence', 'occult', 'lore', 'awareness'] as const).map((trait) => [
    capital(trait),
    String(sheet[trait]),
  ])
  return [
    ...(spells.length > 0 ? [{ title: 'Spells', rows: spells }] : []),
    {
      title: 'Keeping a spell when distracted',
      head: ['Health levels lost', 'Odds'],
      rows: [0, 1, 2, 3].map((lost) => [String(lost), holdOdds(seat, lost)]),
    },
    {
      title: 'Recovery',
      rows: [
        [PACE_NAMES.active, active > 0 ? `${count(active, 'mote')} an hour` : 'No motes'],
        [PACE_NAMES.ease, `${count(easeRate, 'mote')} an hour`],
        [PACE_NAMES.rest, `${count(restRate, 'mote')} an hour`],
      ],
    },
    { title: 'Traits', rows: traits },
  ]
}

function ask(seat: Seat, form: SeatForm): ProposedCast | string {
  const { shaping, spells } = seat.sheet
  if (shaping && shaping.actions < shaping.rhythm.of) return { type: 'exalted.shape' }
  if (shaping) return { type: 'exalted.cast', targets: form.targets('Aimed at', 50) }
  if (spells.length === 0) return 'There are no spells in your book yet.'
  const book = spells.map((spell) => ({ value: spell.id, label: spell.name, hint: costWords(seat, spell) }))
  const pools = POOLS.map((value) => ({ value, label: capital(value) }))
  return { type: 'exalted.shape', spell: form.one('Spell', book), from: form.one('Motes come first from', pools) }
}

function shapeTerms(seat: Seat, chosen: NonNullable<Given['spell']>, given: Given): Partial<Terms> {
  const { world, name, sheet } = seat
  const spell = typeof chosen === 'string' ? spellIn(sheet.spells, chosen, name) : field.checked(spellSchema, chosen)
  const price = priceOf(seat, spell, given.adjustment)
  const lacks =
    sheet.now && shortfallOf({ now: sheet.now }, { motes: price.total, willpower: willpowerOf(seat, spell) })
  return {
    title: `Shape ${spell.name}`,
    price: costWords(seat, spell, given.adjustment),
    lines: [
      `From ${given.from} motes first`,
      dotted(`Takes ${takesWords(seat, spell)}`, `DV ${numeral(rhythmOf(numbersOf(world), spell).dv)}`),
    ],
    sums: [sumWords(price)],
    doubts: present(lacks && `${name} ${lacks}`),
  }
}

function castTerms(seat: Seat, { spell }: SeenShaping, given: Given): Partial<Terms> {
  const pool = joinPool(seat, given.bonus)
  const cast = { title: `Cast ${spell.name}`, at: given.targets, odds: '' }
  if (seat.fight !== 'ticks') return cast
  const chance = oddsOn(seat.world, pool.total)
  return {
    ...cast,
    odds: `${percent(chance(({ successes }) => successes > 0))} for a success on Join Battle`,
    lines: ['The spell cannot fail. Join Battle sets its Speed'],
    sums: [sumWords(pool)],
    dice: {
      roll: diceCount(pool.total),
      hint: 'each face, or the successes',
      handful: { count: pool.total, sides: 10 },
    },
  }
}

function terms(seat: Seat, given: Given): Terms {
  const { shaping } = seat.sheet
  const odds = `${holdOdds(seat)} to hold if distracted`
  const usual = { title: '', at: [], price: 'Nothing more to pay', odds, lines: [], sums: [], doubts: [], dice: null }
  if (given.spell) return { ...usual, ...shapeTerms(seat, given.spell, given) }
  if (!shaping) refuse('not-shaping', `${seat.name} is shaping nothing.`)
  if (given.type === 'exalted.cast') return { ...usual, ...castTerms(seat, shaping, given) }
  const step = `Shape action ${shaping.actions + 1} of ${shaping.rhythm.of}`
  return { ...usual, title: `Go on shaping ${shaping.spell.name}`, lines: [step] }
}

export const seat = { working, parts, ask, terms } satisfies SeatRules<Seat['sheet'], Given>
