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
import { offerFor, spreadOf, type Offer, type Proposal } from './bargain'
import { benchmarkOf, lastsOf, usualTime } from './benchmarks'
import { casterOf } from './caster'
import { domainsFor, numbersOf, standard } from './house-numbers'
import { riteIn, sorcererOf } from './kit'
import { engagements } from './pay'
import { isContested, targets } from './resistance'
import { beginningOf, planOf, replan } from './ritual'
import { namedCosts, readRow, rollCosts } from './tables'
import { HASTE_NAMES, HASTES, MAGNITUDES, SEVERITIES, tableId } from './words'
import {
  costs,
  costsDue,
  declared,
  diceWords,
  domainWords,
  edge,
  inDomain,
  modifierOf,
  priceOf,
  raisedMagnitude,
  targetOf,
  titleOf,
  workedMagnitude,
  workingFrom,
  workingName,
  type Caster,
} from './working'

const proposed = { ...declared, ...edge, targets }

interface Choice {
  label: string
  change: Partial<Pick<Proposal, 'favor' | 'strain' | 'haste'>>
  chosen: boolean
  offer: Offer | null
}

/** Each choice of favor or strain, and of haste, side by side. */
function bargainOf(world: World, caster: Caster, proposal: Proposal): { path: Choice[]; haste: Choice[] } {
  const choice = (label: string, change: Choice['change'], chosen: boolean): Choice => ({
    label,
    change,
    chosen,
    offer: offerFor(world, caster, { ...proposal, ...change }),
  })
  const { favor, strain, haste } = proposal
  const raised = raisedMagnitude({ ...proposal, strain: 'magnitude' })
  return {
    path: proposal.favored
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

interface Terms {
  price: Sum
  costsDue: Sum
  modifier: Sum
  /** "2d6", "3d6, best two". */
  dice: string
  /** The dice that lasting effects add or take away. */
  lastingDice: Sum
  target: number | null
  /** Whether that is a house number. */
  houseTarget: boolean
  spread: ReturnType<typeof spreadOf>
}

function termsOf(caster: Caster, proposal: Proposal): Terms {
  const contested = isContested(proposal.targets)
  const target = targetOf(caster, proposal, contested)
  return {
    price: priceOf(caster, proposal),
    costsDue: costsDue(caster, proposal),
    modifier: modifierOf(caster, proposal, proposal),
    dice: diceWords(caster, proposal),
    lastingDice: sum(caster.lasting.dice),
    target,
    houseTarget: target !== targetOf({ ...caster, numbers: standard }, proposal, contested),
    spread: spreadOf(caster, proposal, contested),
  }
}

function lastingWords(proposal: Proposal): string {
  const benchmark = benchmarkOf(proposal)
  const lasts = lastsOf(proposal)
  if (proposal.ripens) return `Ripens: ${spanWords(proposal.ripens)}`
  if (!lasts) return 'Instant'
  const hold = proposal.hold ?? (proposal.anchor ? 'anchored' : (benchmark.hold ?? 'unaided'))
  return (
    capital(lasts === '1d3' ? '1d3 rounds' : spanWords(lasts)) + (hold === 'unaided' ? '' : `, ${HOLD_NAMES[hold]}`)
  )
}

/** Everything the cast desk shows, for the working as it stands. */
const desk = query('secret-fire.desk', proposed, (world, given) => {
  const sorcerer = sorcererOf(world, given.sorcerer)
  const { id, sheet } = sorcerer
  const caster = casterOf(world, sorcerer)
  const proposal = { ...given, ...workingFrom(caster, given) }
  if (proposal.inflicts) readEffects(world.campaign, proposal.inflicts, 'inflicts')
  const offer = offerFor(world, caster, proposal)
  // A cell shows the plain roll: the chosen cell's own target and resisters are not its neighbors'.
  const { target, ...anyCell } = { ...proposal, targets: [] }
  return {
    sorcerer: id,
    columns: domainsFor(caster.numbers, sheet.path).map((domain) => {
      const column = inDomain(caster, domain)
      const cells = MAGNITUDES.map((magnitude) => ({
        magnitude,
        offer:
          domain === proposal.domain && magnitude === proposal.magnitude
            ? offer
            : offerFor(world, caster, { ...anyCell, ...column, magnitude }),
      }))
      return { domain, name: domainWords(column), favored: column.favored, cells }
    }),
    offer,
    terms: offer && termsOf(caster, proposal),
    bargain: bargainOf(world, caster, proposal),
    time: usualTime(sheet.path, proposal.magnitude),
    lasts: lastsOf(proposal),
    lasting: lastingWords(proposal),
    costs: namedCosts(world, proposal.costs),
    concentrating: engagements(world, id).map(({ title, purpose }) => ({ title, ritual: purpose === 'rite' })),
  }
})

/** The roll that would finish a ritual now. */
const ritualRoll = query('secret-fire.ritual', { timer: field.id, ...replan }, (world, { timer, ...given }) => {
  const rite = riteIn(world, timer)
  const caster = casterOf(world, sorcererOf(world, rite.sorcerer))
  const { working } = beginningOf(world, rite).fact
  const proposal = { ...working, ...planOf(world, rite, given) }
  return {
    name: workingName(working),
    benchmark: benchmarkOf(working),
    lasts: lastsOf(working),
    toll: working.attribute,
    offer: offerFor(world, caster, proposal),
    terms: termsOf(caster, proposal),
  }
})

const rows = query('secret-fire.table', { table: z.enum(['costs', ...SEVERITIES]) }, (world, { table }) => {
  const { name, dice, rows: all } = tableIn(world, tableId(table))
  return { name, dice, rows: all.map(({ from, to, text }) => ({ from, to, ...readRow(text, numbersOf(world)) })) }
})

export const DESK_QUERIES = [desk, ritualRoll, rows]

/** Meant to be previewed: the results go into the cast's own `costs`. */
const drawCosts = command(
  'secret-fire.draw-costs',
  'Roll Costs that suit a sorcerer’s Path, and keep no record',
  { sorcerer: field.id, many: field.whole(1, 20), besides: costs.describe('Those named already') },
  (tx, { sorcerer, many, besides }) => {
    const drawn = rollCosts(tx, sorcererOf(tx, sorcerer).sheet.path, many, namedCosts(tx, besides))
    return { costs: drawn.flatMap(({ result }) => result ?? []) }
  },
)

const stakes = command('secret-fire.stakes', 'Show the players the stakes', proposed, (tx, given) => {
  const sorcerer = sorcererOf(tx, given.sorcerer)
  const { id, role } = sorcerer
  const caster = casterOf(tx, sorcerer)
  // The caster's roll alone: players may not know of the targets.
  const proposal = { ...given, ...workingFrom(caster, given), targets: [] }
  const worked = workedMagnitude(proposal)
  const { target, price } = termsOf(caster, proposal)
  const chance = offerFor(tx, caster, proposal)?.chance
  const lines = namedCosts(tx, proposal.costs).map(({ text }) => text)
  const due = costsDue(caster, proposal).total - lines.length
  showStakes(tx, {
    sorcerer: id,
    title: titleOf(proposal, role),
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
