import * as z from 'zod'
import { lookUp, plain } from '../../core/campaign/campaign'
import { override, type Sum } from '../../core/dice/sum'
import { lastingTerms } from '../../core/effects/modifiers'
import * as field from '../../core/fields'
import { command } from '../../core/game/action'
import { warn, type Turn } from '../../core/game/game'
import type { NewEntry } from '../../core/journal/record'
import { refuse } from '../../core/refusal'
import { originOf } from '../../core/secrecy/for-games'
import { LONGEST_SKIP } from '../../core/time/minutes'
import { sameName } from '../../core/words'
import type { Ended, Mention, Shattering, Unraveling } from './facts'
import { numbersOf } from './house-numbers'
import { closeRite, owe, record, ritesOf, sorcererOf } from './kit'
import { endStanding, isStanding, mention, standingIn, type StandingTimer } from './lasting'
import { skillOf } from './power'
import { adjustment, released, spend, weighRelease } from './release'
import { closeRanks, queueRite, timing, type RiteTimer } from './rites'
import { MOST_KNOWN, type Caster, type Sheet } from './sheet'
import { behindShield } from './weigh'

const attempt = {
  sorcerer: field.id,
  timer: field.id.describe('The standing spell'),
  visibility: field.openOrSecret.optional().describe('Of the attempt. The spell’s end is as public as the spell'),
}

function knows({ known }: Sheet, name: string): boolean {
  return known.some((other) => sameName(other, name))
}

/** Whether an entry is an action of its own, or the end of a rite. */
type Telling = Pick<NewEntry<never>, 'cause' | 'visibility' | 'step'>

interface Breaking {
  spell: Mention
  ended: Ended
  learned: string
}

function about(turn: Turn, spell: StandingTimer): Breaking {
  return { spell: mention(turn, spell), ended: [], learned: '' }
}

/** Ends a spell and teaches it to its breaker, who need not finish unraveling it from anyone else. */
function broken(turn: Turn, breaker: Caster, spell: StandingTimer, fact: Breaking): void {
  const { name } = spell.data
  fact.ended.push(endStanding(turn, spell))
  if (!name || knows(breaker.sheet, name)) return
  fact.learned = name
  breaker.sheet.known = [...breaker.sheet.known, name].slice(-MOST_KNOWN)
  for (const rite of ritesOf(turn, breaker.id)) {
    if (rite.data.type !== 'unraveling' || !sameName(rite.data.name, name)) continue
    closeRanks(turn, rite)
    finishUnraveling(turn, rite, rite.data)
  }
}

function dispelled(turn: Turn, breaker: Caster, spell: StandingTimer, telling: Telling): void {
  const fact = { type: 'dispelled', ...about(turn, spell) } as const
  broken(turn, breaker, spell, record(turn, { ...telling, kind: 'cast', character: breaker.id, fact }).fact)
}

export function energyOf(power: number, against: number): number {
  return Math.max(0, power) + Math.max(0, against)
}

function oweBacklash(turn: Turn, sorcerer: string, cause: number, spell: StandingTimer, strength: number): void {
  const [character = null] = spell.on
  const { thing } = spell.data
  if (!character && !thing) return
  // Whom a placed spell lies on is the GM's, as is a target that players cannot tell is there.
  const seen = spell.targeted || (!character && spell.sorcerer) ? originOf(turn, spell) : null
  const data = { type: 'backlash', character, thing, strength, seen } as const
  owe(turn, { sorcerer, cause, required: false, lapses: true, data })
}

const shatter = command('amber.shatter', 'Shatter a spell', { ...released, ...attempt }, (turn, given) => {
  const spell = standingIn(turn, given.timer)
  const against = spell.data.power
  const bent: string[] = []
  const { sorcerer, ...release } = weighRelease(turn, given, bent)
  if (spell.data.type !== 'shield' || spell.sorcerer !== sorcerer) behindShield(turn, sorcerer, bent)
  for (const warning of bent) warn(turn, warning)

  const breaker = spend(turn, { sorcerer, ...release })
  const { power } = release
  const succeeded = power.total > against
  const energy = succeeded ? energyOf(power.total, against) : 0
  const { id: entry, fact } = record<Shattering>(turn, {
    kind: 'cast',
    character: sorcerer,
    visibility: given.visibility,
    fact: { type: 'shattering', ...about(turn, spell), release, against, succeeded, energy },
  })
  if (succeeded) {
    oweBacklash(turn, sorcerer, entry, spell, energy)
    broken(turn, breaker, spell, fact)
  }
  return { entry, total: power.total, succeeded, power, against, energy }
})

/** A tie goes to the breaker. */
function contest(
  turn: Turn,
  { id, sheet }: Caster,
  { data }: StandingTimer,
  by: number,
): { skill: Sum; against: number; succeeded: boolean } {
  const skill = skillOf(sheet, ...lastingTerms(turn, id, ['unraveling'], false).flat, override(by))
  return { skill, against: data.skill, succeeded: skill.total >= data.skill }
}

function unraveled(turn: Turn, breaker: Caster, spell: StandingTimer, by: number, telling: Telling): void {
  const fact = { type: 'unraveled', ...about(turn, spell), ...contest(turn, breaker, spell, by) } as const
  const entry = record(turn, { ...telling, kind: 'cast', character: breaker.id, fact })
  if (fact.succeeded) broken(turn, breaker, spell, entry.fact)
}

export function finishUnraveling(turn: Turn, rite: RiteTimer, unraveling: Unraveling): void {
  const { timer, spell, name, adjustment: by } = plain(unraveling)
  const breaker = sorcererOf(turn, rite.sorcerer)
  const step = closeRite(turn, rite)
  const standing = lookUp(turn.campaign.timers, timer)
  if (!isStanding(standing) || standing.data.name !== name)
    record(turn, { ...step, kind: 'timer', fact: { type: 'too-late', spell } })
  else if (knows(breaker.sheet, name)) dispelled(turn, breaker, standing, step)
  else unraveled(turn, breaker, standing, by, step)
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
    const outcome = contest(turn, breaker, standing, given.adjustment)
    const known = knows(breaker.sheet, name)
    const minutes = known ? 0 : (given.takes ?? circle * numbersOf(turn).unraveling.minutes)
    const result = {
      ...outcome,
      total: outcome.skill.total,
      minutes,
      ...timing(turn, breaker.id, minutes),
      timer: null as string | null,
    }
    if (known) {
      dispelled(turn, breaker, standing, { visibility: given.visibility })
      return { ...result, succeeded: true }
    }
    if (ritesOf(turn, breaker.id).some(({ data }) => data.type === 'unraveling' && data.timer === standing.id))
      refuse('taken', `${breaker.name} is unraveling that spell already. Let the rite finish, or give it up first.`)

    const { visibility, adjustment: by } = given
    if (minutes === 0) {
      unraveled(turn, breaker, standing, by, { visibility })
      return result
    }
    const spell = mention(turn, standing)
    const fact = { type: 'unraveling', spell, circle, minutes } as const
    const timer = queueRite(turn, {
      id: given.id,
      // Players read the title, and the spell may yet be withheld from them.
      title: 'Unraveling a spell',
      note: standing.title,
      sorcerer: breaker.id,
      cause: record(turn, { kind: 'cast', character: breaker.id, visibility, fact }).id,
      data: {
        type: 'unraveling',
        timer: standing.id,
        name,
        spell,
        adjustment: by,
        minutes,
        byHand: given.takes !== undefined,
      },
    })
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
    dispelled(turn, breaker, standing, { visibility: given.visibility })
    return { succeeded: true }
  },
)

export const BREAKING_COMMANDS = [shatter, unravel, dispel]
