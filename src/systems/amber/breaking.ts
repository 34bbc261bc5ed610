import * as z from 'zod'
import { deepCopy, lookUp } from '../../core/campaign/campaign'
import { override, type Sum } from '../../core/dice/sum'
import { lastingTerms } from '../../core/effects/modifiers'
import * as field from '../../core/fields'
import { command } from '../../core/game/action'
import { warn, type Transaction } from '../../core/game/game'
import type { NewEntry } from '../../core/journal/record'
import { refuse } from '../../core/refusal'
import { originOf } from '../../core/secrecy/for-games'
import { LONGEST_SKIP } from '../../core/time/minutes'
import { sameName } from '../../core/words'
import type { Ended, Mention, Shattering, Unraveling } from './facts'
import { closeRite, owe, record, ritesOf, sorcererOf } from './kit'
import { skillOf } from './power'
import { adjustment, releaseFields, resolveRelease, spend } from './release'
import { warnIfShielded } from './resolve'
import { advanceQueue, queueRite, timingWords, type RiteTimer } from './rites'
import { numbersOf } from './settings'
import { MOST_KNOWN, type Caster, type Sheet } from './sheet'
import { endStanding, isStanding, mentionOf, standingIn, type StandingTimer } from './standing-spells'

const attempt = {
  sorcerer: field.id,
  timer: field.id.describe('The standing spell'),
  visibility: field.openOrSecret.optional(),
}

function knows({ known }: Sheet, name: string): boolean {
  return known.some((other) => sameName(other, name))
}

/** Where an entry belongs: as an action of its own, or as the last step of a rite. */
type EntryOptions = Pick<NewEntry<never>, 'cause' | 'visibility' | 'step' | 'ended'>

interface Breaking {
  spell: Mention
  ended: Ended
  learned: string
}

function breakingFields(tx: Transaction, spell: StandingTimer): Breaking {
  return { spell: mentionOf(tx, spell), ended: [], learned: '' }
}

/** Ends a spell and teaches it to its breaker. Their other unravelings of the same spell finish at once. */
function breakSpell(
  tx: Transaction,
  breaker: Caster,
  spell: StandingTimer,
  { id, fact }: { id: number; fact: Breaking },
): void {
  const { name } = spell.data
  fact.ended.push(...endStanding(tx, spell, 'ended', id))
  if (!name || knows(breaker.sheet, name)) return
  fact.learned = name
  breaker.sheet.known = [...breaker.sheet.known, name].slice(-MOST_KNOWN)
  for (const rite of ritesOf(tx, breaker.id)) {
    if (rite.data.type !== 'unraveling' || !sameName(rite.data.name, name)) continue
    advanceQueue(tx, rite)
    finishUnraveling(tx, rite, rite.data)
  }
}

function recordDispel(tx: Transaction, breaker: Caster, spell: StandingTimer, options: EntryOptions): void {
  const fact = { type: 'dispelled', ...breakingFields(tx, spell) } as const
  breakSpell(tx, breaker, spell, record(tx, { ...options, kind: 'cast', character: breaker.id, fact }))
}

export function energyOf(power: number, against: number): number {
  return Math.max(0, power) + Math.max(0, against)
}

function oweBacklash(tx: Transaction, sorcerer: string, cause: number, spell: StandingTimer, strength: number): void {
  const [character = null] = spell.on
  const { thing } = spell.data
  if (!character && !thing) return
  // Players may not learn the target of a spell that the GM placed, or a target hidden from them.
  const seen = spell.targeted || (!character && spell.sorcerer) ? originOf(tx, spell) : null
  const data = { type: 'backlash', character, thing, strength, seen } as const
  owe(tx, { sorcerer, cause, required: false, lapses: true, data })
}

const shatter = command('amber.shatter', 'Shatter a spell', { ...releaseFields, ...attempt }, (tx, given) => {
  const spell = standingIn(tx, given.timer)
  const against = spell.data.power
  const warnings: string[] = []
  const { sorcerer, ...release } = resolveRelease(tx, given, warnings)
  if (spell.data.type !== 'shield' || spell.sorcerer !== sorcerer) warnIfShielded(tx, sorcerer, warnings)
  for (const warning of warnings) warn(tx, warning)

  const breaker = spend(tx, { sorcerer, ...release })
  const { power } = release
  const succeeded = power.total > against
  const energy = succeeded ? energyOf(power.total, against) : 0
  const { id: entry, fact } = record<Shattering>(tx, {
    kind: 'cast',
    character: sorcerer,
    visibility: given.visibility,
    fact: { type: 'shattering', ...breakingFields(tx, spell), release, against, succeeded, energy },
  })
  if (succeeded) {
    oweBacklash(tx, sorcerer, entry, spell, energy)
    breakSpell(tx, breaker, spell, { id: entry, fact })
  }
  return { entry, total: power.total, succeeded, power, against, energy }
})

/** A tie goes to the breaker. */
function contest(
  tx: Transaction,
  { id, sheet }: Caster,
  { data }: StandingTimer,
  by: number,
): { skill: Sum; against: number; succeeded: boolean } {
  const skill = skillOf(sheet, ...lastingTerms(tx, id, ['unraveling'], false).flat, override(by))
  return { skill, against: data.skill, succeeded: skill.total >= data.skill }
}

function recordUnravel(
  tx: Transaction,
  breaker: Caster,
  spell: StandingTimer,
  by: number,
  options: EntryOptions,
): void {
  const fact = { type: 'unraveled', ...breakingFields(tx, spell), ...contest(tx, breaker, spell, by) } as const
  const entry = record(tx, { ...options, kind: 'cast', character: breaker.id, fact })
  if (fact.succeeded) breakSpell(tx, breaker, spell, entry)
}

export function finishUnraveling(tx: Transaction, rite: RiteTimer, unraveling: Unraveling): void {
  const { timer, spell, name, adjustment: by } = deepCopy(unraveling)
  const breaker = sorcererOf(tx, rite.sorcerer)
  const step = closeRite(tx, rite)
  const standing = lookUp(tx.campaign.timers, timer)
  if (!isStanding(standing) || standing.data.name !== name)
    record(tx, { ...step, kind: 'timer', fact: { type: 'too-late', spell } })
  else if (knows(breaker.sheet, name)) recordDispel(tx, breaker, standing, step)
  else recordUnravel(tx, breaker, standing, by, step)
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
  (tx, given) => {
    const breaker = sorcererOf(tx, given.sorcerer)
    const standing = standingIn(tx, given.timer)
    const { name, circle } = standing.data
    const outcome = contest(tx, breaker, standing, given.adjustment)
    const known = knows(breaker.sheet, name)
    const minutes = known ? 0 : (given.takes ?? circle * numbersOf(tx).unraveling.minutes)
    const result = {
      ...outcome,
      total: outcome.skill.total,
      minutes,
      ...timingWords(tx, breaker.id, minutes),
      timer: null as string | null,
    }
    if (known) {
      recordDispel(tx, breaker, standing, { visibility: given.visibility })
      return { ...result, succeeded: true }
    }
    if (ritesOf(tx, breaker.id).some(({ data }) => data.type === 'unraveling' && data.timer === standing.id))
      refuse('taken', `${breaker.name} is unraveling that spell already. Let the rite finish, or give it up first.`)

    const { visibility, adjustment: by } = given
    if (minutes === 0) {
      recordUnravel(tx, breaker, standing, by, { visibility })
      return result
    }
    const spell = mentionOf(tx, standing)
    const fact = { type: 'unraveling', spell, circle, minutes } as const
    const timer = queueRite(tx, {
      id: given.id,
      // Players read the title, and the spell may yet be withheld from them.
      title: 'Unraveling a spell',
      note: standing.title,
      sorcerer: breaker.id,
      cause: record(tx, { kind: 'cast', character: breaker.id, visibility, fact }).id,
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
  (tx, given) => {
    const breaker = sorcererOf(tx, given.sorcerer)
    const standing = standingIn(tx, given.timer)
    if (!knows(breaker.sheet, standing.data.name)) {
      const unknown = `${breaker.name} has never broken “${standing.title}”.`
      if (!given.anyway)
        refuse('unknown-spell', `${unknown} Shatter or unravel it, or allow this.`, {
          label: 'Dispel it anyway',
          fields: { anyway: true },
        })
      warn(tx, unknown)
    }
    recordDispel(tx, breaker, standing, { visibility: given.visibility })
    return { succeeded: true }
  },
)

export const BREAKING_COMMANDS = [shatter, unravel, dispel]
