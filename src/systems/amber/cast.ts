import * as z from 'zod'
import { command } from '../../core/game/action'
import { lookUp } from '../../core/campaign/campaign'
import * as field from '../../core/fields'
import { refuse } from '../../core/refusal'
import { openOrSecret } from '../../core/secrecy'
import { isKnown } from '../../core/journal/reading'
import { endTimer, startTimer, type NewTimer } from '../../core/campaign/timer'
import { owe, settle, warn, type Turn } from '../../core/journal/record'
import { capital, dotted, percent, present } from '../../core/words'
import type { Due } from './facts'
import { sorcererOf, SYSTEM, tell } from './kit'
import { skillOf } from './power'
import { spend } from './release'
import type { Caster } from './sheet'
import { requireName, titleOf } from './spell'
import { shieldOf, type Named, type Standing } from './timers'
import { declared, lands, tookHold, weigh, type Outcome, type Weighed } from './weigh'
import { guardWords, JUDGMENTS } from './words'

/** What lies on or strikes a hidden sorcerer would tell the players that someone is there. */
function isHidden({ campaign }: Turn, target: Named | null): boolean {
  return !isKnown(campaign, target?.sorcerer ?? null)
}

type Shown = Pick<NewTimer<Standing>, 'id' | 'visibility' | 'effect'>

/** Starts the timer of a shield, or of a spell that lasts, and gives its id. */
function stand(turn: Turn, { id, sheet }: Caster, cast: Weighed, on: Outcome | null, shown: Shown): string | null {
  const { spell, shield } = cast
  if (!shield && spell.lasting === 'instant') return null
  const maintained = !shield && spell.lasting === 'maintained'
  const part = on?.verdict === 'partial' && (on.direct && !on.ruled ? percent(on.direct.share) : 'in part')
  return startTimer<Standing>(turn, {
    ...shown,
    ...(shown.visibility !== 'effect' && isHidden(turn, on) && { visibility: 'gm' }),
    // Players read the title, so whom it lies on goes in the note.
    title: spell.name || 'Mystic shield',
    note: shield
      ? `strength ${shield.strength}`
      : present(on && `on ${on.name}`, part, maintained && 'maintained').join(', '),
    sorcerer: id,
    hold: maintained ? 'concentration' : 'unaided',
    lasts: shield ? { kind: 'time', minutes: shield.minutes } : { kind: 'broken' },
    secretLength: true,
    system: SYSTEM,
    data: {
      type: shield ? 'shield' : 'spell',
      name: spell.name,
      power: shield?.strength ?? cast.power.total,
      skill: skillOf(sheet).total,
      circle: spell.circle,
      victim: on && { sorcerer: on.sorcerer, name: on.name },
    },
  }).id
}

function fellShields(turn: Turn, { barriers, outcomes }: Weighed): void {
  for (const barrier of [...barriers, ...outcomes.map(({ shield }) => shield)]) {
    const timer = barrier?.beaten && lookUp(turn.campaign.timers, barrier.timer)
    if (timer) endTimer(turn, timer, 'ended')
  }
}

const cast = command(
  'amber.cast',
  'Cast a spell',
  { ...declared, ...field.secrecy, id: field.id.optional().describe('For the timer of a spell that lasts') },
  (turn, given) => {
    const bent: string[] = []
    const weighed = weigh(turn, given, bent)
    const { spell, outcomes, shield, counter } = weighed
    if (!shield && spell.lasting !== 'instant') requireName(spell, 'so that whoever breaks it can know it again')
    for (const warning of new Set(bent)) warn(turn, warning)

    const caster = spend(turn, weighed)
    if (counter) spend(turn, counter)
    const old = (shield || given.dropShield) && shieldOf(turn, caster.id)
    if (old) endTimer(turn, old, 'dropped')

    const succeeded = tookHold(weighed)
    const { visibility, effect } = given
    const entry = tell(turn, {
      kind: 'cast',
      sorcerer: caster.id,
      visibility,
      effect: succeeded && visibility === 'effect' ? effect : undefined,
      fact: { type: 'cast', ...weighed },
    })
    fellShields(turn, weighed)

    const timers: (string | null)[] = []
    const standOn = (on: Outcome | null, id?: string): string | null => {
      const timer = stand(turn, caster, weighed, on, {
        id: id ?? (timers.length === 0 ? given.id : undefined),
        visibility,
        effect,
      })
      timers.push(timer)
      return timer
    }
    if (succeeded && outcomes.length === 0) standOn(null)
    for (const [index, outcome] of outcomes.entries()) {
      if (!lands(outcome)) continue
      const timer = standOn(outcome, given.targets[index]?.id)
      if (outcome.verdict !== 'open') continue
      const { sorcerer, name } = outcome
      owe<Due>(turn, {
        sorcerer: caster.id,
        label: dotted(`Strength ${outcome.arriving} at ${name}`, guardWords(outcome.blow)),
        required: false,
        data: {
          blow: capital(titleOf(spell)),
          target: { sorcerer, name },
          visibility: openOrSecret(entry.visibility),
          timer,
        },
      })
    }
    return { entry: entry.id, total: weighed.power.total, succeeded, outcomes, timers: present(...timers) }
  },
)

const judge = command(
  'amber.judge',
  'Judge a blow',
  { owed: field.id, verdict: z.enum(JUDGMENTS).describe('It hits, grazes or misses') },
  (turn, { owed: id, verdict }) => {
    const owed = settle(turn, id)
    if (lookUp(turn.campaign.sorcerers, owed.sorcerer)?.system !== SYSTEM)
      refuse('wrong-game', `"owed" must be an Amber blow, and “${owed.label}” is not.`)
    const { blow, target, visibility, timer } = owed.data as Due
    const { id: sorcerer } = sorcererOf(turn, owed.sorcerer)
    tell(turn, {
      kind: 'cast',
      sorcerer,
      visibility: isHidden(turn, target) ? 'gm' : visibility,
      fact: { type: 'judged', blow, target, verdict },
    })
    const lasting = verdict === 'none' && lookUp(turn.campaign.timers, timer)
    if (lasting) endTimer(turn, lasting, 'ended')
  },
)

export const CAST_COMMANDS = [cast, judge]
