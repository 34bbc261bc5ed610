// An Indirect spell, and the backlash of a shattered one, strike as blows for the GM to judge.
import * as z from 'zod'
import { lookUp } from '../../core/campaign/campaign'
import { amount, type Amount } from '../../core/dice/amount'
import { land } from '../../core/effects/landing'
import { effectsIn } from '../../core/effects/read'
import * as field from '../../core/fields'
import { command } from '../../core/game/action'
import { warn, type Transaction, type World } from '../../core/game/game'
import type { Owed } from '../../core/owed/owed'
import { isSecret } from '../../core/secrecy/for-games'
import { endTimer } from '../../core/timers/running'
import { dotted, present } from '../../core/words'
import type { Due } from './facts'
import { owedOf, record, settle } from './kit'
import { isStanding } from './standing-spells'
import { JUDGMENTS, NAMELESS, type Judgment, type Verdict } from './words'

type Row<Type> = Owed<Extract<Due, { type: Type }>>

export function owedWords({ campaign }: World, owed: Owed): { label: string; reason: string } {
  const data = owed.data as Due
  const who = lookUp(campaign.characters, data.character)?.name
  return data.type === 'blow'
    ? { label: dotted(`Strength ${data.strength} at ${who ?? NAMELESS}`, data.guard), reason: data.blow }
    : { label: `backlash of ${data.strength} at ${who ?? data.thing}`, reason: 'The backlash' }
}

interface Harm {
  damage?: Amount | undefined
  effects?: Row<'blow'>['data']['effects']
  /** The cast's entry, if the spell lasts. */
  partOf?: number | undefined
}

/** Amber has no rule for wounds, so the GM gives the damage and any effects. */
export function applyHarm(
  tx: Transaction,
  cause: number,
  character: string | null,
  verdict: Verdict,
  harm: Harm,
): void {
  const { damage, effects, partOf } = harm
  if ((damage === undefined && !effects) || (verdict !== 'full' && verdict !== 'partial')) return
  if (!character)
    return warn(
      tx,
      `The ${damage === undefined ? 'effect' : 'damage'} falls on nobody, since the target is no character.`,
    )
  if (lookUp(tx.campaign.characters, character)?.presence === 'gone') return
  land(tx, {
    cause,
    damage,
    effects: effects && { title: effects.title, list: effectsIn(tx.campaign, effects.words), partOf },
    targets: [{ character, took: verdict === 'full' ? 'full' : 'lesser' }],
  })
}

function judgeBlow(tx: Transaction, { sorcerer, cause, data }: Row<'blow'>, verdict: Judgment): number {
  const { blow, character } = data
  const fact = { type: 'judged', blow, character, verdict } as const
  const { id } = record(tx, { kind: 'cast', character: sorcerer, cause, fact })
  const lasting = lookUp(tx.campaign.timers, data.timer)
  if (!isStanding(lasting) || lasting.cause !== cause) return id
  if (verdict === 'partial') lasting.note = present(lasting.note, 'in part').join(', ')
  if (verdict !== 'none') return id
  // Players saw it aimed at nobody, so ending it would reveal a hidden target.
  if (character && !lasting.targeted) Object.assign(lasting, { on: [], seeming: true })
  else endTimer(tx, lasting, 'ended')
  return id
}

function judgeBacklash(tx: Transaction, { sorcerer, cause, data }: Row<'backlash'>, verdict: Judgment): number {
  const { character, thing, seen } = data
  return record(tx, {
    kind: 'cast',
    character: sorcerer,
    cause,
    visibility: seen && !isSecret(tx, seen) ? undefined : 'gm',
    fact: { type: 'backlash', character, thing, verdict, seen: seen && { ...seen, character } },
  }).id
}

export const judge = command(
  'amber.judge',
  'Judge a blow',
  {
    owed: field.id,
    verdict: z.enum(JUDGMENTS).describe('It hits, grazes or misses'),
    damage: amount.optional().describe('The wound of a hit. A graze does half'),
  },
  (tx, { owed: id, verdict, damage }) => {
    const { data, ...row } = settle(tx, owedOf(tx, 'backlash', { id }).length > 0 ? 'backlash' : 'blow', id)
    const entry =
      data.type === 'blow' ? judgeBlow(tx, { ...row, data }, verdict) : judgeBacklash(tx, { ...row, data }, verdict)
    const declared = data.type === 'blow' && {
      damage: damage ?? data.damage,
      effects: data.effects,
      partOf: data.timer === null ? undefined : row.cause,
    }
    applyHarm(tx, entry, data.character, verdict, declared || { damage })
    return { entry }
  },
)
