// What a Secret Fire sorcerer's own player sees, and may propose.
import * as z from 'zod'
import { sum, sumWords } from '../../core/dice/sum'
import {
  chooseRite,
  PLAIN_TERMS,
  type ProposedCast as Command,
  type Seated,
  type SeatAction,
  type SeatForm,
  type SeatRules,
  type SheetPart,
  type Terms,
} from '../../core/game/seat'
import { refuse } from '../../core/refusal'
import { guarded, type SeenOf } from '../../core/secrecy/readers'
import { whenWords } from '../../core/time/minutes'
import { capital, count, dotted, numeral, percent, phaseName, present, signed } from '../../core/words'
import { benchmarksOf } from './benchmark-words'
import {
  casterFrom,
  diceRolled,
  diceWords,
  domainFields,
  modifierOf,
  targetNumberOf,
  workingFrom,
  type Caster,
} from './caster'
import { ritual } from './facts'
import { unresistedOffer, type Offer } from './offer'
import { returnsOf } from './pool'
import { isContested, targets } from './resistance'
import { domainsFor, numbersOf, pathIn } from './settings'
import type { SeenSheet, SheetStats } from './sheet'
import { rhythmOf } from './sheet-changes'
import { HASTE_NAMES, HASTES, MAGNITUDES, type Domain, type Haste } from './words'
import {
  benchmarkOf,
  costsDue,
  declared,
  domainWords,
  priceOf,
  rollOptions,
  storedWorking,
  workingName,
  type RollOptions,
  type Working,
} from './working'

// What a player may read of their own working, whether it is proposed or begun.
const WORKING = {
  ...({ title: 'anyone', domain: 'anyone', magnitude: 'anyone', benchmark: 'anyone', favor: 'anyone' } as const),
  ...({ strain: 'anyone', haste: 'anyone', armor: 'anyone', attribute: 'anyone', cantripPrice: 'anyone' } as const),
  ...({ costAdjustment: 'anyone', extraCosts: 'anyone', needsRoll: 'anyone', target: 'anyone' } as const),
}
const ROLL = { modifier: 'anyone', apprentices: 'anyone', bonusDice: 'anyone', penaltyDice: 'anyone' } as const

const working = guarded(
  z.object({ type: z.enum(['secret-fire.cast', 'secret-fire.begin-ritual']), ...declared, ...rollOptions, targets }),
  {
    ...WORKING,
    ...ROLL,
    type: 'anyone',
    costs: 'anyone',
    targets: { character: 'character', sorcerer: 'character', took: 'anyone' },
  },
)

const rite = guarded(z.object({ begun: z.object({ working: storedWorking }), data: ritual }), {
  begun: { working: WORKING },
  data: {
    costsDue: 'anyone',
    costs: { met: 'anyone' },
    plan: { ...ROLL, targets: { character: 'character', took: 'anyone' } },
  },
})

type Seat = Seated<SeenSheet & Omit<SheetStats, 'bonus' | 'lost' | 'spent'>, SeenOf<typeof rite>>

const withDefaults = z.object({ ...declared, ...rollOptions }).omit({ sorcerer: true })

/** Zeros stand in for pool numbers that the GM hides. Nothing derived from them is shown in that case. */
function seatCaster({ world, sheet, lasting }: Seat): Caster {
  return casterFrom(world, { bonus: 0, lost: 0, spent: { cantrip: 0, first: 0, moon: 0 }, ...sheet }, lasting)
}

function planOf(seat: Seat, given: object): Working & RollOptions {
  const whole = withDefaults.parse(given)
  return { ...whole, ...workingFrom(seatCaster(seat), whole) }
}

function offerOf(seat: Seat, given: object, resisted = false): Omit<Offer, 'holds'> | null {
  return unresistedOffer(seat.world, seatCaster(seat), planOf(seat, given), resisted)
}

function priceAndOdds(seat: Seat, given: object, joined = dotted): string {
  const offer = offerOf(seat, given)
  return offer ? joined(`${offer.price} Fire`, offer.chance !== null && percent(offer.chance)) : 'No Fourth Magnitude'
}

function domainsOf(seat: Seat): { domain: Domain; name: string; favored: boolean }[] {
  const caster = seatCaster(seat)
  return domainsFor(caster.numbers, seat.sheet.path)
    .map((domain) => domainFields(caster, domain))
    .map((one) => ({ ...one, name: domainWords(one) }))
}

function recovery({ world: { campaign }, sheet }: Seat): SheetPart[] {
  const rhythm = rhythmOf(campaign, sheet)
  const now = campaign.clock.minute
  const coming = sheet.spent ? returnsOf(sheet.spent, rhythm, now).take(6).toArray() : []
  const returns = coming.map(({ at, amount }) => [`+${amount} Fire`, whenWords(campaign.calendar, now, at)])
  const rows = [
    ['Cantrip', 'All, at noon or midnight'],
    [
      'First',
      `${rhythm.firstRepays === 'four' ? `${rhythm.installments.first} a day` : 'All'}, at ${rhythm.firstReturnsAt}`,
    ],
    ['Second, Third', `${rhythm.installments.moon} at each ${phaseName(rhythm.moonPhase)}`],
  ]
  return [...(returns.length > 0 ? [{ title: 'Next returns', rows: returns }] : []), { title: 'Recovery', rows }]
}

function parts(seat: Seat): SheetPart[] {
  const { path, rank, mind, armor, apprentice } = seat.sheet
  const stacked: typeof dotted = (...lines) => present(...lines).join('\n')
  return [
    {
      title: 'Prices and odds',
      head: ['Domain', ...MAGNITUDES.map(capital)],
      rows: domainsOf(seat).map(({ domain, name, favored }) => [
        name + (favored ? ' ★' : ''),
        ...MAGNITUDES.map((magnitude) => priceAndOdds(seat, { domain, magnitude }, stacked)),
      ]),
      note: '★ Favored, and priced with 1 less Fire. Any other Domain takes one more Cost.',
    },
    ...recovery(seat),
    {
      title: 'Sorcerer',
      rows: [
        ['Path', `${pathIn(numbersOf(seat.world), path).name}, rank ${rank}`],
        ['Mind', signed(mind)],
        ['Armor', capital(armor)],
        ...(apprentice ? [['Apprentice', apprentice]] : []),
      ],
    },
  ]
}

function ask(seat: Seat, form: SeatForm): Command | string {
  const { apprentice } = seat.sheet
  const domain = form.one(
    'Domain',
    domainsOf(seat).map(({ domain: value, name, favored }) => ({ value, label: name, hint: favored ? 'favored' : '' })),
  )
  const magnitude = form.one(
    'Magnitude',
    MAGNITUDES.map((value) => ({
      value,
      label: capital(value),
      hint: priceAndOdds(seat, { domain, magnitude: value }),
    })),
  )
  const effects = benchmarksOf({ domain, magnitude }).map(({ words }, value) => ({ value, label: words }))
  const chosen = { domain, magnitude, benchmark: form.one('Effect', effects) }
  const { resisted, damage } = benchmarksOf(chosen)[chosen.benchmark] ?? {}
  const at = resisted || damage !== undefined ? form.targets('Aimed at', 8) : []
  const askChoice = (question: string, ways: [label: string, change: object][]): void => {
    const options = ways.map(([label, value]) => ({ value, label, hint: priceAndOdds(seat, { ...chosen, ...value }) }))
    Object.assign(chosen, form.one(question, options))
  }
  if (domainFields(seatCaster(seat), domain).favored)
    askChoice('Favor', [
      ['1 less Fire', { favor: 'cost' }],
      ['+1 to the roll', { favor: 'roll' }],
    ])
  else
    askChoice('Strain', [
      ['One more Cost', { strain: 'cost' }],
      ['+1 Magnitude', { strain: 'magnitude' }],
    ])
  const hasty = (kind: Haste): [string, object] => [HASTE_NAMES[kind], { haste: [kind] }]
  askChoice('Haste', [['None', {}], ...HASTES.map(hasty)])
  if (apprentice)
    askChoice('Help', [
      ['Alone', {}],
      [`With ${apprentice}`, { apprentices: 1 }],
    ])
  const offer = offerOf(seat, chosen)
  if (!offer) return 'There is no Fourth Magnitude. Take the strain or the haste another way.'
  const costs = present(offer.costs > 0 && form.line('A Cost that you offer'))
  const title = form.line('What you call it')
  return {
    type: 'secret-fire.cast',
    sorcerer: seat.id,
    ...chosen,
    title,
    costs,
    targets: at.map((character) => ({ character, ...(!resisted && { took: 'full' }) })),
  }
}

/** The part of the terms that is about the roll. */
function rollTerms(
  seat: Seat,
  plan: Working & RollOptions,
  contested: boolean,
): Pick<Terms, 'odds' | 'lines' | 'sums' | 'dice'> {
  const caster = seatCaster(seat)
  const target = targetNumberOf(caster, plan, contested)
  if (target === null) return PLAIN_TERMS
  const roll = diceWords(caster, plan)
  return {
    odds: `${percent(unresistedOffer(seat.world, caster, plan, contested)?.chance ?? 0)} to reach ${target}`,
    lines: present(caster.lasting.dice.length > 0 && `Dice: ${sumWords(sum(caster.lasting.dice))}`),
    sums: [`${roll} + ${sumWords(modifierOf(caster, plan, plan))}`],
    dice: { roll, hint: 'each face, or their sum', handful: { count: diceRolled(caster, plan), sides: 6 } },
  }
}

function terms(seat: Seat, { type, targets: aimed, ...given }: SeenOf<typeof working>): Terms {
  const { spent } = seat.sheet
  const caster = seatCaster(seat)
  const plan = planOf(seat, given)
  const at = aimed.flatMap(({ character, sorcerer }) => character ?? sorcerer ?? [])
  const contested = isContested(aimed.filter(({ character, sorcerer }) => character ?? sorcerer))
  const offer = offerOf(seat, given, contested) ?? refuse('no-fourth', 'There is no Fourth Magnitude.')
  const roll = rollTerms(seat, plan, contested)
  const named = given.costs.filter((cost) => typeof cost === 'string')
  const unnamed = costsDue(caster, plan).total - named.length
  const isRitual = type === 'secret-fire.begin-ritual'
  return {
    title: plan.title ? `${plan.title} (${workingName(plan)})` : workingName(plan),
    at,
    price: `${offer.price} Fire`,
    odds: roll.odds,
    lines: present(
      benchmarkOf(plan).words,
      plan.haste.length > 0 && 'In haste',
      plan.apprentices > 0 && 'With an apprentice',
      offer.worked !== plan.magnitude && `Raised to ${capital(offer.worked)}`,
      ...roll.lines,
      ...named.map((cost) => `Cost: ${cost}`),
      unnamed > 0 && `${count(unnamed, 'Cost')} for the GM to name`,
      isRitual && 'A ritual: paid now, and rolled when its time is up',
    ),
    sums: [dotted(sumWords(priceOf(caster, plan)), spent && `back ${offer.back}`), ...roll.sums],
    doubts: present(
      spent && !offer.affordable && `${numeral(offer.price)} Fire is more than is left`,
      offer.worked === 'third' && 'Win or lose, something is lost for good',
    ),
    dice: isRitual ? null : roll.dice,
  }
}

const cast = { label: 'Cast a working', command: working, changeable: true, ask, terms }

const finish: SeatAction<Seat, { timer: string }> = {
  label: 'Finish your ritual',
  command: guarded(z.object({ type: z.literal('secret-fire.finish-ritual'), timer: z.string() }), { timer: 'anyone' }),
  isOffered: ({ rites }) => rites.length > 0,
  ask: ({ rites }, form) => ({ type: 'secret-fire.finish-ritual', timer: chooseRite(rites, form)?.id }),
  terms(seat, { timer }) {
    const { title, ready, begun, data } =
      seat.rites.find(({ id }) => id === timer) ?? refuse('not-found', 'That ritual is over.')
    const aimed = data.plan.targets.filter(({ character }) => character)
    const unmet = data.costsDue - data.costs.filter(({ met }) => met).length
    return {
      ...PLAIN_TERMS,
      ...rollTerms(seat, planOf(seat, { ...begun.working, ...data.plan }), isContested(aimed)),
      title: `Finish ${title}`,
      at: aimed.flatMap(({ character }) => character ?? []),
      doubts: present(!ready && 'Its time is not up', unmet > 0 && `${count(unmet, 'Cost')} not met`),
    }
  },
}

export const seat: SeatRules<Seat> = { parts, actions: [cast, finish], rite }
