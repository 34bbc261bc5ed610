// The game's own commands for the core's fight.
import * as z from 'zod'
import { characterIn } from '../../core/campaign/campaign'
import { muster } from '../../core/characters/add-copies'
import { editCharacter } from '../../core/characters/commands'
import { override } from '../../core/dice/sum'
import { bearer } from '../../core/effects/modifiers'
import * as field from '../../core/fields'
import { combatantsOf, fightIn, notFighting } from '../../core/fight/combatants'
import { endFight, leaveFight, recruit, type Described } from '../../core/fight/join-and-leave'
import { roundsIn } from '../../core/fight/order'
import { joinRounds } from '../../core/fight/placing'
import * as ticks from '../../core/fight/ticks'
import { command } from '../../core/game/action'
import { warn, type Turn } from '../../core/game/game'
import { refuse } from '../../core/refusal'
import { LIMITS, TICK_SCALES, type OpenOrSecret } from '../../core/words'
import { joinPool } from './battle'
import { bonus, dice, poolFor, rollPool, type Result } from './dice'
import type { Roll } from './facts'
import { knownSorcerersOf, owedOf, record, sheetOf, sorcererOf } from './kit'
import { interrupt } from './shaping'
import type { Exalt } from './sheet'

export const tick = field.whole(0, 100_000)
const speed = field.whole(0, 100)

interface Joined extends Result {
  total: number
  /** When they first act, as things stand. */
  tick: number | null
}

interface Joining {
  speed?: number
  bonus?: number
  dice?: field.TypedDice | undefined
  visibility?: OpenOrSecret | undefined
}

function joinOn(turn: Turn, character: string, roll: Roll, { speed: usual, visibility }: Joining): Joined {
  // Rejoining is as secret as the spell that was lost.
  const cause = owedOf(turn, 'join', { sorcerer: character, required: true })[0]?.cause
  const { successes, botch } = roll
  // In another game's fight by rounds, the successes are their initiative.
  const place = roundsIn(turn.campaign) ? null : ticks.enterTicks(turn, character, usual)
  if (!place) joinRounds(turn, character, { initiative: successes })
  const enter = (): void => {
    const timing = place && ticks.joinBy(turn, place, roll)
    record(turn, { kind: 'roll', character, cause, visibility, fact: { type: 'join', roll, timing } })
  }
  if (cause) ticks.movedBy(turn, character, () => (enter(), cause))
  else enter()
  return { total: successes, successes, botch, tick: place?.next ?? null }
}

function joinSorcerer(turn: Turn, exalt: Exalt, given: Joining): Joined {
  const { id, name } = exalt
  if (typeof ticks.placeOf(turn, id)?.next === 'number')
    warn(turn, `${name} was already in the battle, and is placed again.`)
  return joinOn(turn, id, rollPool(turn, joinPool(bearer(turn, exalt), given.bonus), given.dice), given)
}

const join = command(
  'exalted.join',
  'Join Battle',
  {
    sorcerer: field.id,
    bonus,
    dice,
    visibility: field.openOrSecret.optional().describe('Of the roll. Their place is public'),
  },
  (turn, given) => joinSorcerer(turn, sorcererOf(turn, given.sorcerer), given),
)

const joinAll = command('exalted.join-all', 'Roll Join Battle for every known sorcerer', {}, (turn) => {
  const fighting = combatantsOf(turn.campaign)
  const waiting = knownSorcerersOf(turn).filter(
    ({ id, presence, sheet }) => presence === 'table' && !sheet.shaping?.timer && !fighting.includes(id),
  )
  if (waiting.length === 0) refuse('invalid', 'Every known sorcerer is in the battle, or deep in a rite.')
  for (const exalt of waiting) joinSorcerer(turn, exalt, {})
})

const identity = z.object({
  name: field.name.optional(),
  hidden: z.boolean().optional().describe('Someone new is known, unless this says otherwise'),
  player: z.boolean().optional().describe('A player’s character, whose rolls and ticks players may see'),
})

function describe(turn: Turn, character: string, { player, ...rest }: Described): void {
  const role = player !== undefined && { role: player ? 'player' : 'npc' }
  editCharacter.run(turn, { type: editCharacter.type, character, ...rest, ...role })
}

const foe = identity.extend({
  health: field.whole(1, 1000).optional().describe('Health levels, of each in a mob'),
  count: field.whole(1, LIMITS.mob).optional().describe('Above 1 they are a mob'),
})

/** One who is given health or a count is new, and takes a number if the name is in use. */
function newFoe(turn: Turn, { name, player, health, count, ...rest }: z.output<typeof foe>): string | undefined {
  if (!name || !(health || count)) return undefined
  return muster(
    turn,
    { hidden: false, ...rest, name, role: player ? 'player' : 'npc', health, count: count ?? 1 },
    1,
  )[0]
}

const enlist = command(
  'exalted.add-combatant',
  'Add a combatant',
  {
    id: field.id.optional(),
    character: field.id.optional().describe('Someone in the campaign, in place of a name'),
    ...foe.shape,
    speed: speed.default(ticks.USUAL_SPEED),
    pool: field.whole(1, 50).default(4).describe('Join Battle dice'),
    dice,
    tick: tick.optional().describe('When they first act, in place of a roll'),
  },
  (turn, { character, ...given }) => {
    const wanted = character ? characterIn(turn.campaign, character).id : given.id
    if (wanted && sheetOf(turn, wanted)) refuse('taken', `"${wanted}" is a sorcerer, who joins with exalted.join.`)
    const id = (wanted ? undefined : newFoe(turn, foe.parse(given))) ?? recruit(turn, wanted, given)
    // A name that only found someone does not rename them.
    describe(turn, id, (wanted ? foe : identity.omit({ name: true })).parse(given))
    if (given.tick === undefined) {
      const roll = rollPool(
        turn,
        poolFor(bearer(turn, { id, sheet: null }), 'ticks', [override(given.pool, 'Pool')]),
        given.dice,
      )
      return { id, ...joinOn(turn, id, roll, given) }
    }
    const timing = ticks.schedule(turn, ticks.enterTicks(turn, id, given.speed), ticks.openTicks(turn).tick, given.tick)
    record(turn, { kind: 'roll', character: id, fact: { type: 'join', roll: null, timing } })
    return { id, total: 0, successes: 0, botch: false, tick: timing.next }
  },
)

const act = command(
  'exalted.act',
  'Take an action',
  { combatant: field.id.describe('A sorcerer or another combatant'), speed: speed.optional() },
  (turn, given) => {
    const place = ticks.placeIn(turn, given.combatant)
    if (sheetOf(turn, place.id)) interrupt(turn, sorcererOf(turn, place.id))
    const at = ticks.takeTurn(turn, place)
    return { tick: ticks.schedule(turn, place, at, at + (given.speed ?? place.speed)).next }
  },
)

const edit = command(
  'exalted.edit-combatant',
  'Change a combatant',
  {
    combatant: field.id,
    tick: tick.optional().describe('When they next act'),
    speed: speed.optional(),
    ...identity.shape,
  },
  (turn, given) => {
    const place = ticks.placeIn(turn, given.combatant)
    describe(turn, place.id, identity.parse(given))
    place.speed = given.speed ?? place.speed
    if (given.tick !== undefined) ticks.schedule(turn, place, given.tick, given.tick)
  },
)

const leave = command('exalted.leave', 'Leave the battle', { combatant: field.id }, (turn, { combatant }) => {
  if (!combatantsOf(turn.campaign).includes(combatant)) notFighting(combatant, 'combatant')
  leaveFight(turn, combatant)
})

const nextTick = command('exalted.next-tick', 'Next tick', {}, (turn) => ({ tick: ticks.nextTick(turn) }))

const set = command(
  'exalted.set-battle',
  'Set the tick, the reaction count or the time scale',
  { tick: tick.optional(), reaction: field.whole(0, 999).optional(), scale: z.enum(TICK_SCALES).optional() },
  ticks.setTicks,
)

const end = command('exalted.end-battle', 'End the battle', {}, (turn) => {
  fightIn(turn.campaign)
  endFight(turn)
})

export const TRACK_COMMANDS = [join, joinAll, enlist, act, edit, leave, nextTick, set, end]
