// What an Exalt's own player sees, and may propose: whichever action takes a spell one step further.
import * as z from 'zod'
import { sumWords } from '../../core/dice/sum'
import * as field from '../../core/fields'
import {
  PLAIN_TERMS,
  type ProposedCast,
  type Seated,
  type SeatAction,
  type SeatForm,
  type SeatRules,
  type SheetPart,
  type Terms,
} from '../../core/game/seat'
import { spellIn } from '../../core/game/spell-book'
import { refuse } from '../../core/refusal'
import { guarded, type SeenOf } from '../../core/secrecy/readers'
import { capital, count, dotted, numeral, percent, present } from '../../core/words'
import { chosenSpell } from './book'
import { adjustment } from './cast'
import { bonus, oddsOn, type Traits } from './dice'
import { chanceToHold, concentrationPool } from './distraction'
import type { Due } from './facts'
import { joinPool } from './join-battle'
import { rulesOf } from './kit'
import { drawing, priceOf, shortfallOf } from './motes'
import { numbersOf } from './settings'
import type { SeenSheet, Sheet } from './sheet'
import { rhythmOf, spell as spellSchema, type Rhythm, type Spell } from './spell'
import { diceCount, PACE_NAMES, POOLS, TRAITS } from './words'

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

function poolDice(count: number): Terms['dice'] {
  return { roll: diceCount(count), hint: 'each face, or the successes', handful: { count, sides: 10 } }
}

function parts(seat: Seat): SheetPart[] {
  const { sheet } = seat
  const { easeRate, restRate } = rulesOf(seat.world)
  const { active } = numbersOf(seat.world).recovery
  const spells = sheet.spells.map((spell) => [spell.name, `${costWords(seat, spell)}\n${takesWords(seat, spell)}`])
  const traits = TRAITS.map((trait) => [capital(trait), String(sheet[trait])])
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
  const { id: sorcerer, sheet } = seat
  const { shaping, spells } = sheet
  if (shaping && shaping.actions < shaping.rhythm.of) return { type: 'exalted.shape', sorcerer }
  if (shaping) return { type: 'exalted.cast', sorcerer, targets: form.targets('Aimed at', 50) }
  if (spells.length === 0) return 'There are no spells in your book yet.'
  const book = spells.map((spell) => ({ value: spell.id, label: spell.name, hint: costWords(seat, spell) }))
  const pools = POOLS.map((value) => ({ value, label: capital(value) }))
  return {
    type: 'exalted.shape',
    sorcerer,
    spell: form.one('Spell', book),
    from: form.one('Motes come first from', pools),
  }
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
  const chance = oddsOn(seat.world, pool)
  return {
    ...cast,
    odds: `${percent(chance(({ successes }) => successes > 0))} for a success on Join Battle`,
    lines: ['The spell cannot fail. Join Battle sets its Speed'],
    sums: [sumWords(pool)],
    dice: poolDice(pool.total),
  }
}

function terms(seat: Seat, given: Given): Terms {
  const { shaping } = seat.sheet
  const odds = `${holdOdds(seat)} to hold if distracted`
  const usual = { ...PLAIN_TERMS, title: '', odds }
  if (given.spell) return { ...usual, ...shapeTerms(seat, given.spell, given) }
  if (!shaping) refuse('not-shaping', `${seat.name} is shaping nothing.`)
  if (given.type === 'exalted.cast') return { ...usual, ...castTerms(seat, shaping, given) }
  const step = `Shape action ${shaping.actions + 1} of ${shaping.rhythm.of}`
  return { ...usual, title: `Go on shaping ${shaping.spell.name}`, lines: [step] }
}

const cast = { label: 'Shape or cast', command: working, changeable: true, ask, terms }

const woundsOf = (seat: Seat): { id: string; data: { levels: number } }[] =>
  seat.owed<Extract<Due, { type: 'distraction' }>>('distraction')

const keepShaping: SeatAction<Seat, { owed?: string | undefined }> = {
  label: 'Roll your distraction',
  command: guarded(z.object({ type: z.literal('exalted.distract'), owed: z.string().optional() }), { owed: 'anyone' }),
  isOffered: (seat) => Boolean(seat.sheet.shaping) && woundsOf(seat).length > 0,
  ask: (seat) => ({ type: 'exalted.distract', sorcerer: seat.id, owed: woundsOf(seat)[0]?.id }),
  terms(seat, { owed }) {
    const { shaping } = seat.sheet
    const wound = woundsOf(seat).find(({ id }) => id === (owed ?? id))
    if (!shaping || !wound) refuse('not-found', 'That roll is no longer owed.')
    const pool = concentrationPool(seat)
    return {
      ...PLAIN_TERMS,
      title: `Keep shaping ${shaping.spell.name}`,
      odds: `${holdOdds(seat, wound.data.levels)} to hold`,
      lines: [`${count(wound.data.levels, 'health level')} lost`],
      sums: [sumWords(pool)],
      dice: poolDice(pool.total),
    }
  },
}

export const seat: SeatRules<Seat> = { parts, actions: [cast, keepShaping] }
