import * as z from 'zod'
import { characterIds, distinctCharacters } from '../characters/roster'
import { amount } from '../dice/amount'
import * as field from '../fields'
import { isOver } from '../fight/order'
import { roundPlaceIn } from '../fight/placing'
import { command } from '../game/action'
import type { Transaction } from '../game/game'
import { record } from '../journal/record'
import { refuse } from '../refusal'
import { endChanged, endingOf, settledSpan, startTimer, timerIn } from '../timers/running'
import { modifier, span, type Timer } from '../timers/timer'
import { timeLeft } from '../timers/view'
import { EDGES } from '../words'
import { applyEffects } from './apply'
import { titleOf } from './lasting'
import { checkSum } from './modifiers'
import { readEffects } from './read'

const edge = z.enum(EDGES).default('start')

/** Makes a timer end on a character's turn: in the same round as before, or the next if that turn has passed. */
function tieToTurn(tx: Transaction, timer: Timer, of: string | null, at: z.output<typeof edge>): void {
  const [{ campaign }, { ends, title }] = [tx, timer]
  if (ends.kind !== 'round') refuse('invalid', `“${title}” is not counted in rounds, so it cannot end on a turn.`)
  if (of === null) delete ends.turn
  else ends.turn = { of: roundPlaceIn(campaign, of, 'turn').id, edge: at }
  if (isOver(campaign, ends)) ends.at++
  endChanged(tx, timer)
}

const condition = command(
  'character.condition',
  'Add a condition',
  {
    characters: characterIds,
    title: field.name,
    lasts: span.default({ kind: 'broken' }),
    turn: field.id.optional().describe('Whose turn it ends on, if not the one in hand'),
    edge,
    harm: amount.optional().describe('A wound at the start of each of their turns'),
    modifiers: z.array(modifier).max(10).optional(),
    ...field.secrecy,
  },
  (tx, { characters: ids, turn: whose, edge: at, visibility, ...given }) => {
    for (const one of given.modifiers ?? []) checkSum(one, 'modifiers', tx)
    const [on, lasts] = [distinctCharacters(tx, ids), settledSpan(tx.campaign, given.lasts)]
    const fact = { type: 'timer-set', title: given.title, on, targeted: true, lasts: '' } as const
    const entry = record(tx, { kind: 'timer', visibility, effect: given.effect, fact })
    const ends = endingOf(tx, lasts, { cause: entry.id, on })
    const timers = on.map((id) => startTimer(tx, { ...given, lasts, ends, on: [id], cause: entry.id }))
    for (const timer of timers) {
      const of = whose ?? (timer.ends.kind === 'round' ? timer.ends.turn?.of : undefined)
      if (of) tieToTurn(tx, timer, of, at)
      Object.assign(entry.fact, { lasts: lasts.kind === 'until' ? lasts.time : timeLeft(tx.campaign, timer).words })
    }
    return { ids: timers.map(({ id }) => id) }
  },
)

const affect = command(
  'character.affect',
  'Apply an effect',
  {
    characters: characterIds,
    text: field.name.describe('"hindered for 1d3 rounds; 2d6 damage", "-1 die until dawn"'),
    title: field.line.default('').describe('What a modifier is called in later sums'),
    each: z.boolean().default(false).describe('Its wounds and harm fall on each member of a mob'),
    visibility: field.openOrSecret.optional(),
  },
  (tx, { characters: ids, text, title, each, visibility }) => {
    const [on, effects] = [distinctCharacters(tx, ids), readEffects(tx, text, 'text')]
    const names = effects.flatMap(
      (effect) => (effect.kind === 'lasting' && (effect.title || (!title && titleOf(effect)))) || [],
    )
    const entry = record(tx, { kind: 'fight', visibility, fact: { type: 'affected', on, title, names, text } })
    applyEffects(tx, effects, { characters: on, cause: entry.id, title, each: each ? on : [] })
  },
)

const tieTimer = command(
  'timer.tie',
  'End a timer on a turn',
  { timer: field.id, turn: field.id.nullable().describe('Whose turn. Null is the end of the round'), edge },
  (tx, given) => tieToTurn(tx, timerIn(tx, given.timer), given.turn, given.edge),
)

export const EFFECT_COMMANDS = [condition, affect, tieTimer]
