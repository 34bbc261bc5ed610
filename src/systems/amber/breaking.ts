import * as z from 'zod'
import { command } from '../../core/action'
import { HOUR, LONGEST_SKIP } from '../../core/time/calendar'
import { lookUp } from '../../core/campaign'
import * as field from '../../core/fields'
import { refuse } from '../../core/refusal'
import { openOrSecret } from '../../core/secrecy'
import type { Sum } from '../../core/dice/sum'
import { endTimer } from '../../core/timer'
import { owe, warn, type Turn } from '../../core/turn'
import type { Visibility } from '../../core/words'
import type { Due } from './facts'
import { sorcererOf, tell } from './kit'
import { skillOf } from './power'
import { adjustment, released, spend, weighRelease } from './release'
import { MOST_KNOWN, type Caster, type Sheet } from './sheet'
import {
  beginRite,
  closeRanks,
  isStanding,
  mention,
  ritesOf,
  standingIn,
  timing,
  type RiteTimer,
  type StandingTimer,
  type Unraveling,
} from './timers'
import { behindShield } from './weigh'
import { sameName } from './words'

const attempt = {
  sorcerer: field.id,
  timer: field.id.describe('The standing spell'),
  visibility: field.openOrSecret.optional().describe('Of the attempt. The spell’s end is as public as the spell'),
}

function knows({ known }: Sheet, name: string): boolean {
  return known.some((other) => sameName(other, name))
}

/** Ends a spell and teaches it to its breaker, who need not finish unraveling it from anyone else. */
function broken(turn: Turn, breaker: Caster, spell: StandingTimer): void {
  const { name } = spell.data
  endTimer(turn, spell, 'ended')
  if (!name || knows(breaker.sheet, name)) return
  breaker.sheet.known = [...breaker.sheet.known, name].slice(-MOST_KNOWN)
  for (const rite of ritesOf(turn, breaker.id)) {
    if (rite.data.type !== 'unraveling' || !sameName(rite.data.name, name)) continue
    delete turn.campaign.timers[rite.id]
    closeRanks(turn, rite)
    const other = lookUp(turn.campaign.timers, rite.data.timer)
    if (other && isStanding(other)) dispelled(turn, breaker, other, rite.visibility)
  }
}

function dispelled(turn: Turn, breaker: Caster, spell: StandingTimer, visibility: Visibility | undefined): void {
  tell(turn, {
    kind: 'cast',
    sorcerer: breaker.id,
    visibility,
    fact: { type: 'dispelled', spell: mention(turn, spell) },
  })
  broken(turn, breaker, spell)
}

const shatter = command('amber.shatter', 'Shatter a spell', { ...released, ...attempt }, (turn, given) => {
  const spell = standingIn(turn, given.timer)
  const { power: against, victim } = spell.data
  const bent: string[] = []
  const release = weighRelease(turn, given, bent)
  if (spell.data.type !== 'shield' || spell.sorcerer !== release.sorcerer) behindShield(turn, release.sorcerer, bent)
  for (const warning of bent) warn(turn, warning)

  const breaker = spend(turn, release)
  const { power } = release
  const succeeded = power.total > against
  const energy = succeeded ? Math.max(0, power.total) + Math.max(0, against) : 0
  const { visibility } = tell(turn, {
    kind: 'cast',
    sorcerer: breaker.id,
    visibility: given.visibility,
    fact: { type: 'shattering', spell: mention(turn, spell), release, against, succeeded, energy },
  })
  if (succeeded && victim)
    owe<Due>(turn, {
      sorcerer: breaker.id,
      label: `backlash of ${energy} at ${victim.name}`,
      required: false,
      data: {
        blow: 'The backlash',
        target: victim,
        visibility: openOrSecret(visibility),
        timer: null,
      },
    })
  if (succeeded) broken(turn, breaker, spell)
  return { total: power.total, succeeded, power, against, energy }
})

/** A tie goes to the breaker. */
function contest(
  { sheet }: Caster,
  { data }: StandingTimer,
  by: number,
): { skill: Sum; against: number; succeeded: boolean } {
  const skill = skillOf(sheet, by)
  return { skill, against: data.skill, succeeded: skill.total >= data.skill }
}

export function finishUnraveling(
  turn: Turn,
  { sorcerer, visibility }: Pick<RiteTimer, 'sorcerer'> & { visibility: Visibility | undefined },
  { timer, spell, adjustment: by }: Unraveling,
): void {
  const breaker = sorcererOf(turn, sorcerer)
  const standing = lookUp(turn.campaign.timers, timer)
  if (!standing || !isStanding(standing))
    return void tell(turn, { kind: 'timer', sorcerer, visibility, fact: { type: 'too-late', spell } })
  const outcome = contest(breaker, standing, by)
  tell(turn, { kind: 'cast', sorcerer, visibility, fact: { type: 'unraveled', spell, ...outcome } })
  if (outcome.succeeded) broken(turn, breaker, standing)
}

const unravel = command(
  'amber.unravel',
  'Unravel a spell',
  {
    ...attempt,
    adjustment: adjustment.describe('Added to their Sorcery + Psyche'),
    takes: field.whole(0, LONGEST_SKIP).optional().describe('Minutes, in place of an hour for each Circle'),
    id: field.id.optional().describe('For the timer of the unraveling'),
  },
  (turn, given) => {
    const breaker = sorcererOf(turn, given.sorcerer)
    const standing = standingIn(turn, given.timer)
    const { name, circle } = standing.data
    const outcome = contest(breaker, standing, given.adjustment)
    const known = knows(breaker.sheet, name)
    const minutes = known ? 0 : (given.takes ?? circle * HOUR)
    const result = {
      ...outcome,
      total: outcome.skill.total,
      minutes,
      ...timing(turn, breaker.id, minutes),
      timer: null as string | null,
    }
    if (known) {
      dispelled(turn, breaker, standing, given.visibility)
      return { ...result, succeeded: true }
    }
    if (ritesOf(turn, breaker.id).some(({ data }) => data.type === 'unraveling' && data.timer === standing.id))
      refuse('taken', `${breaker.name} is unraveling that spell already. Let the rite finish, or give it up first.`)

    const spell = mention(turn, standing)
    const rite: Unraveling = { type: 'unraveling', timer: standing.id, name, spell, adjustment: given.adjustment }
    if (minutes === 0) {
      finishUnraveling(turn, { sorcerer: breaker.id, visibility: given.visibility }, rite)
      return result
    }
    const { id: timer, visibility } = beginRite(
      turn,
      breaker,
      { ...rite, minutes },
      {
        id: given.id,
        title: `Unraveling ${spell.seen === spell.title ? spell.title : 'a spell'}`,
        note: spell.seen === spell.title ? `Circle ${circle}` : standing.title,
        visibility: given.visibility,
      },
    )
    tell(turn, { kind: 'cast', sorcerer: breaker.id, visibility, fact: { type: 'unraveling', spell, circle, minutes } })
    return { ...result, timer }
  },
)

const dispel = command(
  'amber.dispel',
  'Dispel a known spell',
  { ...attempt, anyway: z.boolean().default(false).describe('Though they have never broken it') },
  (turn, given) => {
    const breaker = sorcererOf(turn, given.sorcerer)
    const standing = standingIn(turn, given.timer)
    if (!knows(breaker.sheet, standing.data.name)) {
      const unknown = `${breaker.name} has never broken “${standing.title}”.`
      if (!given.anyway)
        refuse('unknown-spell', `${unknown} Shatter or unravel it, or allow this.`, {
          label: 'Dispel it anyway',
          fields: { anyway: true },
        })
      warn(turn, unknown)
    }
    dispelled(turn, breaker, standing, given.visibility)
    return { succeeded: true }
  },
)

export const BREAKING_COMMANDS = [shatter, unravel, dispel]
