// The game's own commands for the core's fight.
import * as z from 'zod'
import { characterIn } from '../../core/campaign/campaign'
import { addCopies } from '../../core/characters/add-copies'
import { editCharacter } from '../../core/characters/commands'
import { override } from '../../core/dice/sum'
import { bearer } from '../../core/effects/modifiers'
import * as field from '../../core/fields'
import { bringToTable, combatantsOf, fightIn, isFitToJoin, notFighting } from '../../core/fight/combatants'
import { endFight, joinRoundsBy, leaveFight, recruit, type Described } from '../../core/fight/join-and-leave'
import { roundsIn } from '../../core/fight/order'
import * as ticks from '../../core/fight/ticks'
import { command } from '../../core/game/action'
import { warn, type Transaction } from '../../core/game/game'
import type { Entry } from '../../core/journal/entry'
import { refuse } from '../../core/refusal'
import { LIMITS, TICK_SCALES, type OpenOrSecret } from '../../core/words'
import { bonus, dice, modifiedPool, rollPool, type Result } from './dice'
import type { Roll } from './facts'
import { joinPool } from './join-battle'
import { knownSorcerersOf, owedOf, record, sheetOf, sorcererOf } from './kit'
import { interrupt } from './shaping'
import type { Exalt } from './sheet'

export const tick = field.whole(0, 100_000)
const speed = field.whole(0, 100)

interface JoinResult extends Result {
  total: number
  /** The tick of their first action. Later Join Battle rolls may still move it. */
  tick: number | null
}

interface JoinOptions {
  speed?: number
  bonus?: number
  dice?: field.TypedDice | undefined
  visibility?: OpenOrSecret | undefined
}

function joinWithRoll(
  tx: Transaction,
  character: string,
  roll: Roll,
  { speed: usual, visibility }: JoinOptions,
): JoinResult {
  // Rejoining is as secret as the spell that was lost.
  const cause = owedOf(tx, 'join', { sorcerer: character, required: true })[0]?.cause
  const { successes, botch } = roll
  const write = (timing: ticks.Timing | null): Entry =>
    record(tx, { kind: 'roll', character, cause, visibility, fact: { type: 'join', roll, timing } })
  // In another game's fight by rounds, the successes are their initiative.
  if (!roundsIn(tx.campaign))
    ticks.movedBy(tx, character, () => write(ticks.joinBy(tx, ticks.enterTicks(tx, character, usual), roll)).id, true)
  else joinRoundsBy(tx, write(null).id, character, successes)
  return { total: successes, successes, botch, tick: ticks.placeOf(tx, character)?.next ?? null }
}

function joinSorcerer(tx: Transaction, exalt: Exalt, given: JoinOptions): JoinResult {
  const { id, name } = exalt
  if (typeof ticks.placeOf(tx, id)?.next === 'number')
    warn(tx, `${name} was already in the battle, and is placed again.`)
  return joinWithRoll(tx, id, rollPool(tx, joinPool(bearer(tx, exalt), given.bonus), given.dice), given)
}

const join = command(
  'exalted.join',
  'Join Battle',
  {
    sorcerer: field.id,
    bonus,
    dice,
    visibility: field.openOrSecret.optional(),
  },
  (tx, given) => joinSorcerer(tx, sorcererOf(tx, given.sorcerer), given),
)

const joinAll = command('exalted.join-all', 'Roll Join Battle for every known sorcerer', {}, (tx) => {
  const fighting = combatantsOf(tx.campaign)
  const waiting = knownSorcerersOf(tx).filter(
    ({ id, sheet }) => isFitToJoin(tx.campaign, id) && !sheet.shaping?.timer && !fighting.includes(id),
  )
  if (waiting.length === 0) refuse('invalid', 'Every known sorcerer is in the battle, or deep in a rite.')
  for (const exalt of waiting) joinSorcerer(tx, exalt, {})
})

const identity = z.object({
  name: field.name.optional(),
  hidden: z.boolean().optional().describe('Someone new is known, unless this says otherwise'),
  player: z.boolean().optional().describe('A player’s character, whose rolls and ticks players may see'),
})

function editIdentity(tx: Transaction, character: string, { player, ...rest }: Described): void {
  const role = player !== undefined && { role: player ? 'player' : 'npc' }
  editCharacter.run(tx, { type: editCharacter.type, character, ...rest, ...role })
}

const foe = identity.extend({
  health: field.whole(1, 1000).optional().describe('Health levels, of each in a mob'),
  count: field.whole(1, LIMITS.mob).optional().describe('Above 1 they are a mob'),
})

/** Creates a new character if health or a count is given, numbering the name if it is in use. */
function newFoe(tx: Transaction, { name, player, health, count, ...rest }: z.output<typeof foe>): string | undefined {
  if (!name || !(health || count)) return undefined
  return addCopies(
    tx,
    { hidden: false, ...rest, name, role: player ? 'player' : 'npc', health, count: count ?? 1 },
    1,
  )[0]
}

const addCombatant = command(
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
  (tx, { character, ...given }) => {
    const wanted = character ? characterIn(tx.campaign, character).id : given.id
    if (wanted && sheetOf(tx, wanted)) refuse('taken', `"${wanted}" is a sorcerer, who joins with exalted.join.`)
    const id = (wanted ? undefined : newFoe(tx, foe.parse(given))) ?? recruit(tx, wanted, given)
    // A name that only found someone does not rename them.
    editIdentity(tx, id, (wanted ? foe : identity.omit({ name: true })).parse(given))
    if (given.tick === undefined) {
      const roll = rollPool(
        tx,
        modifiedPool(bearer(tx, { id, sheet: null }), 'ticks', [override(given.pool, 'Pool')]),
        given.dice,
      )
      return { id, ...joinWithRoll(tx, id, roll, given) }
    }
    bringToTable(tx, id)
    const timing = ticks.schedule(tx, ticks.enterTicks(tx, id, given.speed), ticks.openTicks(tx).tick, given.tick)
    record(tx, { kind: 'roll', character: id, fact: { type: 'join', roll: null, timing } })
    return { id, total: 0, successes: 0, botch: false, tick: timing.next }
  },
)

const act = command(
  'exalted.act',
  'Take an action',
  { combatant: field.id.describe('A sorcerer or another combatant'), speed: speed.optional() },
  (tx, given) => {
    const place = ticks.placeIn(tx, given.combatant)
    if (sheetOf(tx, place.id)) interrupt(tx, sorcererOf(tx, place.id))
    const at = ticks.takeTurn(tx, place)
    return { tick: ticks.schedule(tx, place, at, at + (given.speed ?? place.speed)).next }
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
  (tx, given) => {
    const place = ticks.placeIn(tx, given.combatant)
    editIdentity(tx, place.id, identity.parse(given))
    place.speed = given.speed ?? place.speed
    if (given.tick !== undefined) ticks.schedule(tx, place, given.tick, given.tick)
  },
)

const leave = command('exalted.leave', 'Leave the battle', { combatant: field.id }, (tx, { combatant }) => {
  if (!combatantsOf(tx.campaign).includes(combatant)) notFighting(combatant, 'combatant')
  leaveFight(tx, combatant)
})

const nextTick = command('exalted.next-tick', 'Next tick', {}, (tx) => ({ tick: ticks.nextTick(tx) }))

const set = command(
  'exalted.set-battle',
  'Set the tick, the reaction count or the time scale',
  { tick: tick.optional(), reaction: field.whole(0, 999).optional(), scale: z.enum(TICK_SCALES).optional() },
  ticks.setTicks,
)

const end = command('exalted.end-battle', 'End the battle', {}, (tx) => {
  fightIn(tx.campaign)
  endFight(tx)
})

export const TRACK_COMMANDS = [join, joinAll, addCombatant, act, edit, leave, nextTick, set, end]
