import * as z from 'zod'
import { command } from '../../core/game/action'
import { lookUp } from '../../core/campaign/campaign'
import * as field from '../../core/fields'
import { refuse } from '../../core/refusal'
import { override, sum } from '../../core/dice/sum'
import { warn, type Turn } from '../../core/journal/record'
import {
  battleIn,
  combatantIn,
  endBattle,
  joinBy,
  joinPool,
  knownIn,
  moveTick,
  openBattle,
  placeOf,
  placeOpeners,
  schedule,
  takeTurn,
  USUAL_SPEED,
  withdraw,
  type Combatant,
} from './battle'
import { bonus, dice, rollPool, type Result } from './dice'
import { sorcererOf, sorcerersOf, tell } from './kit'
import { interrupt } from './shaping'
import type { Exalt } from './sheet'
import { TICK_SCALES } from './words'

const MOST_COMBATANTS = 100
const tick = field.whole(0, 100_000)
const speed = field.whole(0, 100)

function enter(turn: Turn, id: string, other: Combatant['other'], usual = USUAL_SPEED): Combatant {
  const { combatants } = openBattle(turn)
  if (combatants.length >= MOST_COMBATANTS)
    refuse('limit', `A battle holds at most ${MOST_COMBATANTS} combatants. Count a crowd as one.`)
  if (combatants.some((one) => one.id === id) || (other && lookUp(turn.campaign.sorcerers, id)))
    refuse('taken', `"id" names "${id}", which a sorcerer or another combatant has. Choose another.`)
  combatants.push({ id, other, speed: usual, next: null, lostAt: null, opening: null })
  return combatantIn(turn, id)
}

interface Joined extends Result {
  total: number
  /** When they first act, as things stand. */
  tick: number | null
}

function joinSorcerer(turn: Turn, { id, name, sheet }: Exalt, added: number, typed?: field.TypedDice): Joined {
  const roll = rollPool(turn, joinPool(sheet, added), typed)
  const combatant = placeOf(turn, id) ?? enter(turn, id, null)
  if (combatant.next !== null) warn(turn, `${name} was already in the battle, and is placed again.`)
  const timing = joinBy(turn, combatant, roll)
  tell(turn, { kind: 'roll', sorcerer: id, fact: { type: 'join', other: null, roll, timing } })
  return { total: roll.successes, successes: roll.successes, botch: roll.botch, tick: combatant.next }
}

const join = command('exalted.join', 'Join Battle', { sorcerer: field.id, bonus, dice }, (turn, given) =>
  joinSorcerer(turn, sorcererOf(turn, given.sorcerer), given.bonus, given.dice),
)

const joinAll = command('exalted.join-all', 'Roll Join Battle for every known sorcerer', {}, (turn) => {
  const waiting = sorcerersOf(turn).filter(
    ({ id, hidden, seat, sheet }) => !hidden && seat === 'table' && !sheet.shaping?.timer && !placeOf(turn, id),
  )
  if (waiting.length === 0) refuse('invalid', 'Every known sorcerer is in the battle, or deep in a rite.')
  for (const exalt of waiting) joinSorcerer(turn, exalt, 0)
})

const enlist = command(
  'exalted.add-combatant',
  'Add a combatant',
  {
    id: field.id.optional(),
    name: field.name,
    speed: speed.default(USUAL_SPEED),
    hidden: z.boolean().default(false),
    player: z.boolean().default(false).describe('A player’s character, whose rolls and ticks players may see'),
    pool: field.whole(1, 50).default(4).describe('Join Battle dice'),
    dice,
    tick: tick.optional().describe('When they first act, in place of a roll'),
  },
  (turn, { id = turn.newId(), name, hidden, player, ...given }) => {
    const combatant = enter(turn, id, { name, hidden, player }, given.speed)
    const roll = given.tick === undefined ? rollPool(turn, sum([override(given.pool, 'Pool')]), given.dice) : null
    const timing = roll
      ? joinBy(turn, combatant, roll)
      : schedule(turn, combatant, openBattle(turn).tick, given.tick ?? null)
    const fact = { type: 'join', other: { name, player }, roll, timing } as const
    tell(turn, { kind: 'roll', visibility: hidden ? 'gm' : 'public', fact })
    return { id, successes: roll?.successes ?? 0, botch: roll?.botch ?? false, tick: combatant.next }
  },
)

const act = command(
  'exalted.act',
  'Take an action',
  { combatant: field.id.describe('A sorcerer or another combatant'), speed: speed.optional() },
  (turn, given) => {
    const combatant = combatantIn(turn, given.combatant)
    if (!combatant.other) interrupt(turn, sorcererOf(turn, combatant.id))
    const at = takeTurn(turn, combatant)
    return { tick: schedule(turn, combatant, at, at + (given.speed ?? combatant.speed)).next }
  },
)

const edit = command(
  'exalted.edit-combatant',
  'Change a combatant',
  {
    combatant: field.id,
    tick: tick.optional().describe('When they next act'),
    speed: speed.optional(),
    name: field.name.optional(),
    hidden: z.boolean().optional(),
    player: z.boolean().optional(),
  },
  (turn, { combatant: id, tick: next, speed: usual, ...identity }) => {
    const combatant = combatantIn(turn, id)
    if (combatant.other) Object.assign(combatant.other, identity)
    else if (Object.keys(identity).length > 0)
      refuse('invalid', '"name", "hidden" and "player" are on a sorcerer’s sheet. Use sorcerer.edit.')
    combatant.speed = usual ?? combatant.speed
    if (next !== undefined) schedule(turn, combatant, next, next)
  },
)

const leave = command('exalted.leave', 'Leave the battle', { combatant: field.id }, (turn, { combatant }) => {
  withdraw(turn, combatantIn(turn, combatant))
})

/** It never stops for a hidden combatant alone: players would wonder who acts on that tick. */
const nextTick = command('exalted.next-tick', 'Next tick', {}, (turn) => {
  const known = knownIn(turn)
  if (known.length === 0) refuse('invalid', 'Nobody whom the players know is in a battle. Roll Join Battle first.')
  const battle = openBattle(turn)
  const coming = known.flatMap(({ next }) => (next !== null && next > battle.tick ? next : []))
  moveTick(battle, coming.length > 0 ? Math.min(...coming) : battle.tick + 1)
  return { tick: battle.tick }
})

const set = command(
  'exalted.set-battle',
  'Set the tick, the reaction count or the time scale',
  { tick: tick.optional(), reaction: field.whole(0, 999).optional(), scale: z.enum(TICK_SCALES).optional() },
  (turn, given) => {
    const battle = openBattle(turn)
    battle.scale = given.scale ?? battle.scale
    battle.reaction = given.reaction ?? battle.reaction
    placeOpeners(battle)
    if (given.tick !== undefined && given.tick !== battle.tick) moveTick(battle, given.tick, given.tick - 1)
  },
)

const end = command('exalted.end-battle', 'End the battle', {}, (turn) => {
  if (!battleIn(turn)) refuse('invalid', 'There is no battle to end.')
  endBattle(turn)
})

export const TRACK_COMMANDS = [join, joinAll, enlist, act, edit, leave, nextTick, set, end]
