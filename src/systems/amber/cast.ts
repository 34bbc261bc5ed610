import { lookUp } from '../../core/campaign/campaign'
import { targetId } from '../../core/characters/roster'
import { checkAmount } from '../../core/dice/amount'
import { readEffects } from '../../core/effects/read'
import * as field from '../../core/fields'
import { command } from '../../core/game/action'
import { warn, type Transaction } from '../../core/game/game'
import type { Entry } from '../../core/journal/entry'
import { castWhileMaintaining, concentration } from '../../core/timers/concentration'
import { startWorking, type NewTimer } from '../../core/timers/running'
import { capital, percent, present } from '../../core/words'
import { applyHarm } from './blows'
import { castFact, type Cast, type StandingSpell, type StoredOutcome } from './facts'
import { owe, record } from './kit'
import { withScores } from './npc-scores'
import { skillOf } from './power'
import { spend } from './release'
import { declared, lands, resolveCast, tookHold } from './resolve'
import type { Caster } from './sheet'
import { requireName, titleOf } from './spell'
import { endStanding, isStanding, shieldNote, shieldOf } from './standing-spells'
import type { Target } from './target'
import { guardWords, NAMELESS, SYSTEM } from './words'

/** For the GM, beside a spell that lasts: "50%, maintained". */
export function holdNote({ spell }: Cast, { character, verdict, direct, ruled }: StoredOutcome): string {
  const part = verdict === 'partial' && (direct && !ruled ? percent(direct.share) : 'in part')
  return present(!character && `on ${NAMELESS}`, part, spell.lasting === 'maintained' && 'maintained').join(', ')
}

interface TimerOptions {
  id?: string | undefined
  effect?: string | undefined
  targets: Target[]
}

/** Starts the timer of a shield, or one on each target that a lasting spell holds. Returns their ids. */
function startSpellTimers(
  tx: Transaction,
  caster: Caster,
  { id: cause, fact: cast }: Entry<Cast>,
  given: TimerOptions,
): string[] {
  const { spell, shield, outcomes, stopped } = cast
  if (!shield && spell.lasting === 'instant') return []
  const { effect } = given
  const data: StandingSpell = {
    type: shield ? 'shield' : 'spell',
    name: spell.name,
    power: shield?.strength ?? cast.power.total,
    skill: skillOf(caster.sheet).total,
    circle: spell.circle,
    thing: '',
  }
  const working: NewTimer<StandingSpell> = {
    id: given.id,
    title: spell.name || 'Mystic shield',
    note: shield ? shieldNote(shield.strength) : '',
    sorcerer: caster.id,
    cause,
    hold: !shield && spell.lasting === 'maintained' ? 'concentration' : 'unaided',
    lasts: shield ? { kind: 'time', minutes: shield.minutes } : { kind: 'broken' },
    secretLength: true,
    system: SYSTEM,
    data,
  }
  const shares = outcomes.filter(lands).map((outcome, held) => ({
    id: given.targets[outcomes.indexOf(outcome)]?.id ?? (held === 0 ? given.id : undefined),
    ...(outcome.character ? { on: [outcome.character] } : { data: { ...data, thing: NAMELESS } }),
    note: holdNote(cast, outcome),
    effect,
  }))
  // If it was stopped, or had an unnamed target, players must not get the stand-in timer of a spell that seems aimed at
  // nobody.
  const aimed = outcomes.flatMap(({ character }) => character ?? [])
  const seeming = stopped || aimed.length < outcomes.length ? [] : aimed
  const unaimed = outcomes.length === 0 && !stopped
  return startWorking(tx, working, seeming, unaimed ? [{ effect }] : shares).map(({ id }) => id)
}

/** Wounds the targets whose verdict is known, and puts the undecided blows in the owed tray. */
function applyOutcomes(
  tx: Transaction,
  sorcerer: string,
  entry: Entry<Cast>,
  targets: Target[],
  timers: string[],
): void {
  const { id: cause, fact } = entry
  const held = fact.outcomes.filter(lands)
  for (const [target, outcome] of fact.outcomes.entries()) {
    const { character, verdict, arriving: strength } = outcome
    const { damage, effects: words } = targets[target] ?? {}
    const effects = words ? { words, title: fact.spell.name } : undefined
    if (damage !== undefined) checkAmount(damage, `targets.${target}.damage`)
    applyHarm(tx, cause, character, verdict, {
      damage,
      effects,
      partOf: fact.spell.lasting === 'instant' ? undefined : cause,
    })
    if (verdict !== 'open') continue
    const [blow, guard] = [capital(titleOf(fact.spell)), guardWords(outcome.blow)]
    const timer = timers[held.indexOf(outcome)] ?? null
    const data = { type: 'blow', blow, character, target, strength, guard, damage, effects, timer } as const
    owe(tx, { sorcerer, cause, required: false, data })
  }
}

function endBeatenShields(tx: Transaction, { barriers, outcomes, ended }: Cast): void {
  for (const barrier of [...barriers, ...outcomes.map(({ shield }) => shield)]) {
    const timer = lookUp(tx.campaign.timers, barrier?.beaten ? barrier.timer : null)
    if (isStanding(timer)) ended.push(...endStanding(tx, timer))
  }
}

export const cast = command(
  'amber.cast',
  'Cast a spell',
  {
    ...declared,
    ...field.secrecy,
    concentration,
    id: field.id.optional().describe('For the timer of a spell that lasts'),
  },
  (tx, given) => {
    const warnings: string[] = []
    const named = given.targets.map((target, index) => ({
      ...target,
      character: targetId(tx, target, `targets.${index}`) ?? undefined,
    }))
    const { targets, newScores } = withScores(tx, named, given.human)
    for (const [index, { effects }] of targets.entries()) readEffects(tx, effects, `targets.${index}.effects`)
    const resolved = resolveCast(tx, { ...given, targets }, warnings)
    const { spell, outcomes, shield, counter } = resolved
    if (!shield && spell.lasting !== 'instant') requireName(spell, 'so that whoever breaks it can know it again')
    for (const warning of new Set(warnings)) warn(tx, warning)

    const caster = spend(tx, resolved)
    if (counter) spend(tx, counter)
    const old = (shield || given.dropShield) && shieldOf(tx, caster.id)
    const ended = old ? endStanding(tx, old, 'dropped') : []

    const succeeded = tookHold(resolved)
    const entry = record(tx, {
      kind: 'cast',
      character: caster.id,
      visibility: given.visibility,
      effect: succeeded && given.visibility === 'effect' ? given.effect : undefined,
      topic: newScores.map(({ character }) => character).join(' ') || undefined,
      fact: castFact.schema.parse({
        type: 'cast',
        ...resolved,
        ended,
        ...(newScores.length > 0 && { met: newScores }),
      }),
    })
    if (!shield && spell.lasting === 'maintained') castWhileMaintaining(tx, caster, given.concentration, entry.id)
    endBeatenShields(tx, entry.fact)
    const timers = startSpellTimers(tx, caster, entry, given)
    applyOutcomes(tx, caster.id, entry, targets, timers)
    return { entry: entry.id, total: resolved.power.total, succeeded, outcomes, timers }
  },
)
