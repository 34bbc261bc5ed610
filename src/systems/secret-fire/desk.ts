import * as z from 'zod'
import { sum, type Sum } from '../../core/dice/sum'
import { showStakes } from '../../core/display/stakes'
import { readEffects } from '../../core/effects/read'
import * as field from '../../core/fields'
import { command, query } from '../../core/game/action'
import type { World } from '../../core/game/game'
import { tableIn } from '../../core/tables/draw'
import { spanWords } from '../../core/timers/timer'
import { capital, count, HOLD_NAMES, percent, present } from '../../core/words'
import { casterOf, diceWords, domainFields, modifierOf, targetNumberOf, workingFrom, type Caster } from './caster'
import { riteIn, ritesOf, sorcererOf } from './kit'
import { offerFor, rollSpread, type CastPlan, type Offer } from './offer'
import { isContested, targets } from './resistance'
import { beginningOf, planOf, planOverrides } from './ritual'
import { domainsFor, numbersOf, standard } from './settings'
import { namedCosts, readRow, rollCosts } from './tables'
import { HASTE_NAMES, HASTES, MAGNITUDES, SEVERITIES, tableId } from './words'
import {
  benchmarkOf,
  costs,
  costsDue,
  declared,
  domainWords,
  durationOf,
  priceOf,
  raisedMagnitude,
  rollOptions,
  titleOf,
  usualTime,
  workedMagnitude,
  workingName,
} from './working'

const deskFields = { ...declared, ...rollOptions, targets }

interface Choice {
  label: string
  change: Partial<Pick<CastPlan, 'favor' | 'strain' | 'haste'>>
  chosen: boolean
  offer: Offer | null
}

/** Each choice of favor or strain, and of haste, side by side. */
function choicesOf(world: World, caster: Caster, castPlan: CastPlan): { path: Choice[]; haste: Choice[] } {
  const choice = (label: string, change: Choice['change'], chosen: boolean): Choice => ({
    label,
    change,
    chosen,
    offer: offerFor(world, caster, { ...castPlan, ...change }),
  })
  const { favor, strain, haste } = castPlan
  const raised = raisedMagnitude({ ...castPlan, strain: 'magnitude' })
  return {
    path: castPlan.favored
      ? [
          choice('1 less Fire', { favor: 'cost' }, favor === 'cost'),
          choice('+1 to the roll', { favor: 'roll' }, favor === 'roll'),
        ]
      : [
          choice('One more Cost', { strain: 'cost' }, strain === 'cost'),
          choice(`Raise to ${capital(raised ?? 'Fourth')}`, { strain: 'magnitude' }, strain === 'magnitude'),
        ],
    haste: HASTES.map((kind) => choice(HASTE_NAMES[kind], { haste: [kind] }, haste.includes(kind))),
  }
}

interface RollTerms {
  price: Sum
  costsDue: Sum
  modifier: Sum
  /** "2d6", "3d6, best two". */
  dice: string
  /** The dice that lasting effects add or take away. */
  lastingDice: Sum
  target: number | null
  /** Whether a house number changed the target. */
  houseTarget: boolean
  spread: ReturnType<typeof rollSpread>
}

function rollTermsOf(caster: Caster, castPlan: CastPlan): RollTerms {
  const contested = isContested(castPlan.targets)
  const target = targetNumberOf(caster, castPlan, contested)
  return {
    price: priceOf(caster, castPlan),
    costsDue: costsDue(caster, castPlan),
    modifier: modifierOf(caster, castPlan, castPlan),
    dice: diceWords(caster, castPlan),
    lastingDice: sum(caster.lasting.dice),
    target,
    houseTarget: target !== targetNumberOf({ ...caster, numbers: standard }, castPlan, contested),
    spread: rollSpread(caster, castPlan, contested),
  }
}

function durationWords(castPlan: CastPlan): string {
  const benchmark = benchmarkOf(castPlan)
  const lasts = durationOf(castPlan)
  if (castPlan.ripens) return `Ripens: ${spanWords(castPlan.ripens)}`
  if (!lasts) return 'Instant'
  const hold = castPlan.hold ?? (castPlan.anchor ? 'anchored' : (benchmark.hold ?? 'unaided'))
  return (
    capital(lasts === '1d3' ? '1d3 rounds' : spanWords(lasts)) + (hold === 'unaided' ? '' : `, ${HOLD_NAMES[hold]}`)
  )
}

/** Everything the cast desk shows for the working being drafted. */
const desk = query('secret-fire.desk', deskFields, (world, given) => {
  const sorcerer = sorcererOf(world, given.sorcerer)
  const { id, sheet } = sorcerer
  const caster = casterOf(world, sorcerer)
  const castPlan = { ...given, ...workingFrom(caster, given) }
  if (castPlan.inflicts) readEffects(world, castPlan.inflicts, 'inflicts')
  const offer = offerFor(world, caster, castPlan)
  // The grid's other cells ignore the target number and targets given for the selected one.
  const { target, ...anyCell } = { ...castPlan, targets: [] }
  return {
    sorcerer: id,
    columns: domainsFor(caster.numbers, sheet.path).map((domain) => {
      const column = domainFields(caster, domain)
      const cells = MAGNITUDES.map((magnitude) => ({
        magnitude,
        offer:
          domain === castPlan.domain && magnitude === castPlan.magnitude
            ? offer
            : offerFor(world, caster, { ...anyCell, ...column, magnitude }),
      }))
      return { domain, name: domainWords(column), favored: column.favored, cells }
    }),
    offer,
    terms: offer && rollTermsOf(caster, castPlan),
    bargain: choicesOf(world, caster, castPlan),
    time: usualTime(sheet.path, castPlan.magnitude),
    lasts: durationOf(castPlan),
    lasting: durationWords(castPlan),
    costs: namedCosts(world, castPlan.costs),
    rituals: ritesOf(world, id).map(({ title }) => title),
  }
})

/** The roll that would finish a ritual now. */
const ritualRoll = query('secret-fire.ritual', { timer: field.id, ...planOverrides }, (world, { timer, ...given }) => {
  const rite = riteIn(world, timer)
  const caster = casterOf(world, sorcererOf(world, rite.sorcerer))
  const { working } = beginningOf(world, rite).fact
  const castPlan = { ...working, ...planOf(world, rite, given) }
  return {
    name: workingName(working),
    benchmark: benchmarkOf(working),
    lasts: durationOf(working),
    toll: working.attribute,
    offer: offerFor(world, caster, castPlan),
    terms: rollTermsOf(caster, castPlan),
  }
})

const tableRows = query('secret-fire.table', { table: z.enum(['costs', ...SEVERITIES]) }, (world, { table }) => {
  const { name, dice, rows: all } = tableIn(world, tableId(table))
  return { name, dice, rows: all.map(({ from, to, text }) => ({ from, to, ...readRow(text, numbersOf(world)) })) }
})

export const DESK_QUERIES = [desk, ritualRoll, tableRows]

/** The desk previews this command, and puts the results in the cast's own `costs`. */
const drawCosts = command(
  'secret-fire.draw-costs',
  'Roll Costs that suit a sorcerer’s Path, and keep no record',
  { sorcerer: field.id, many: field.whole(1, 20), besides: costs.describe('Those named already') },
  (tx, { sorcerer, many, besides }) => {
    const drawn = rollCosts(tx, sorcererOf(tx, sorcerer).sheet.path, many, namedCosts(tx, besides))
    return { costs: drawn.flatMap(({ result }) => result ?? []) }
  },
)

const stakes = command('secret-fire.stakes', 'Show the players the stakes', deskFields, (tx, given) => {
  const sorcerer = sorcererOf(tx, given.sorcerer)
  const { id, role } = sorcerer
  const caster = casterOf(tx, sorcerer)
  // The caster's roll alone: players may not know of the targets.
  const castPlan = { ...given, ...workingFrom(caster, given), targets: [] }
  const worked = workedMagnitude(castPlan)
  const { target, price } = rollTermsOf(caster, castPlan)
  const chance = offerFor(tx, caster, castPlan)?.chance
  const lines = namedCosts(tx, castPlan.costs).map(({ text }) => text)
  const due = costsDue(caster, castPlan).total - lines.length
  showStakes(tx, {
    sorcerer: id,
    title: titleOf(castPlan, role),
    visibility: given.visibility,
    lines,
    numbers: present(
      due > 0 && `${count(due, 'Cost')} still to be named`,
      worked === 'third' && 'Win or lose, something is lost for good',
    ),
    odds: target && chance ? `${percent(chance)} to reach ${target}` : '',
    price: `${price.total} Fire`,
  })
})

export const DESK_COMMANDS = [drawCosts, stakes]
