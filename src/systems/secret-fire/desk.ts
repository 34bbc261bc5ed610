import * as z from 'zod'
import { command, query } from '../../core/game/action'
import * as field from '../../core/fields'
import type { World } from '../../core/game/game'
import { showStakes } from '../../core/kit/stakes'
import type { Sum } from '../../core/dice/sum'
import { tableIn } from '../../core/rules/tables'
import { spanWords } from '../../core/campaign/timer'
import { capital, count, HOLD_NAMES, percent, present } from '../../core/words'
import { offerFor, spreadOf, type Offer, type Proposal } from './bargain'
import { benchmarkOf, lastsOf, usualTime } from './benchmarks'
import { riteIn, rulesOf, sorcererOf } from './kit'
import { engagements } from './pay'
import { targets } from './resistance'
import { beginningOf, planOf, replan } from './ritual'
import type { Sheet } from './sheet'
import { namedCosts, readRow, rollCosts } from './tables'
import { DOMAINS, FAVORED_DOMAINS, HASTE_NAMES, HASTES, MAGNITUDES, SEVERITIES, tableId, type Domain } from './words'
import {
  costs,
  costsDue,
  declared,
  diceWords,
  edge,
  isFavored,
  modifierOf,
  priceOf,
  raisedMagnitude,
  targetOf,
  titleOf,
  workedMagnitude,
  workingFrom,
  workingName,
} from './working'

const proposed = { ...declared, ...edge, targets }

interface Choice {
  label: string
  change: Partial<Pick<Proposal, 'favor' | 'strain' | 'haste'>>
  chosen: boolean
  offer: Offer | null
}

/** Each choice of favor or strain, and of haste, side by side. */
function bargainOf(world: World, sheet: Sheet, proposal: Proposal): { path: Choice[]; haste: Choice[] } {
  const choice = (label: string, change: Choice['change'], chosen: boolean): Choice => ({
    label,
    change,
    chosen,
    offer: offerFor(world, sheet, { ...proposal, ...change }),
  })
  const { favor, strain, haste } = proposal
  const raised = raisedMagnitude(sheet.path, { ...proposal, strain: 'magnitude' })
  return {
    path: isFavored(sheet.path, proposal.domain)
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
  target: number | null
  spread: ReturnType<typeof spreadOf>
}

function termsOf(world: World, sheet: Sheet, proposal: Proposal): Terms {
  return {
    price: priceOf(sheet.path, proposal),
    costsDue: costsDue(sheet.path, proposal),
    modifier: modifierOf(sheet, proposal, proposal),
    dice: diceWords(proposal),
    target: targetOf(sheet.path, proposal, rulesOf(world), proposal.targets.length > 0),
    spread: spreadOf(world, sheet, proposal, proposal.targets.length > 0),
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
  const { id, sheet } = sorcererOf(world, given.sorcerer)
  const proposal = { ...given, ...workingFrom(sheet, given) }
  const favored: Domain[] = FAVORED_DOMAINS[sheet.path]
  const offer = offerFor(world, sheet, proposal)
  // A cell shows the plain roll: the chosen cell's own target and resisters are not its neighbors'.
  const { target, ...anyCell } = { ...proposal, targets: [] }
  return {
    sorcerer: id,
    columns: [...favored, ...DOMAINS.filter((domain) => !favored.includes(domain))].map((domain) => ({
      domain,
      favored: favored.includes(domain),
      cells: MAGNITUDES.map((magnitude) => ({
        magnitude,
        offer:
          domain === proposal.domain && magnitude === proposal.magnitude
            ? offer
            : offerFor(world, sheet, { ...anyCell, domain, magnitude }),
      })),
    })),
    offer,
    terms: offer && termsOf(world, sheet, proposal),
    bargain: bargainOf(world, sheet, proposal),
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
  const { sheet } = sorcererOf(world, rite.sorcerer)
  const { working } = beginningOf(world, rite).fact
  const proposal = { ...working, ...planOf(world, rite, given) }
  return {
    name: workingName(working),
    benchmark: benchmarkOf(working),
    lasts: lastsOf(working),
    toll: working.attribute,
    offer: offerFor(world, sheet, proposal),
    terms: termsOf(world, sheet, proposal),
  }
})

const rows = query('secret-fire.table', { table: z.enum(['costs', ...SEVERITIES]) }, (world, { table }) => {
  const { name, dice, rows: all } = tableIn(world, tableId(table))
  return { name, dice, rows: all.map(({ from, to, text }) => ({ from, to, ...readRow(text) })) }
})

export const DESK_QUERIES = [desk, ritualRoll, rows]

/** Meant to be previewed: the results go into the cast's own `costs`. */
const drawCosts = command(
  'secret-fire.draw-costs',
  'Roll Costs that suit a sorcerer’s Path, and keep no record',
  { sorcerer: field.id, many: field.whole(1, 20), besides: costs.describe('Those named already') },
  (turn, { sorcerer, many, besides }) => {
    const drawn = rollCosts(turn, sorcererOf(turn, sorcerer).sheet.path, many, namedCosts(turn, besides))
    return { costs: drawn.flatMap(({ result }) => result ?? []) }
  },
)

const stakes = command('secret-fire.stakes', 'Show the players the stakes', proposed, (turn, given) => {
  const { id, sheet, role } = sorcererOf(turn, given.sorcerer)
  // The caster's roll alone: players may not know of the targets.
  const proposal = { ...given, ...workingFrom(sheet, given), targets: [] }
  const worked = workedMagnitude(sheet.path, proposal)
  const { target, price } = termsOf(turn, sheet, proposal)
  const chance = offerFor(turn, sheet, proposal)?.chance
  const lines = namedCosts(turn, proposal.costs).map(({ text }) => text)
  const due = costsDue(sheet.path, proposal).total - lines.length
  showStakes(turn, {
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
