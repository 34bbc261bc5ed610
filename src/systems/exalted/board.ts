// The order of play by ticks, as the GM's page draws it.
import { identityOf, type Identity } from '../../core/fight/join-and-leave'
import { dueAt, inTickOrder, placeOf, ticksIn } from '../../core/fight/ticks'
import type { World } from '../../core/game/game'
import type { TickScale } from '../../core/words'
import { sheetOf } from './kit'
import type { Rhythm, Spell } from './spell'

export interface Step {
  action: 'shape' | 'cast'
  done: boolean
  /** Null outside a battle, and for a step already taken. */
  tick: number | null
}

/** A spell's Shape actions and its Cast, of which the first `taken` are done. */
export function stepsOf(world: World, sorcerer: string, spell: Spell, rhythm: Rhythm, taken: number): Step[] {
  const [battle, combatant, actions] = [ticksIn(world), placeOf(world, sorcerer), rhythm.of]
  const from = battle && combatant && spell.scale !== 'dramatic' ? dueAt(battle, combatant, taken > 0) : null
  return Array.from({ length: actions + 1 }, (_, index) => ({
    action: index < actions ? 'shape' : 'cast',
    done: index < taken,
    tick: from === null || index < taken ? null : from + (index - taken) * rhythm.speed,
  }))
}

export interface Place extends Identity {
  id: string
  sorcerer: boolean
  speed: number
  next: number | null
  /** Their tick has come. */
  due: boolean
  shaping: { spell: string; dv: number; rite: boolean; steps: Step[] } | null
}

export interface BattleView {
  scale: TickScale
  tick: number
  reaction: number
  /** In the order of play. */
  places: Place[]
}

export function board(world: World): BattleView | null {
  const battle = ticksIn(world)
  if (!battle) return null
  const { scale, tick, reaction } = battle
  const places = inTickOrder(battle).map(({ id, speed, next }): Place => {
    const sheet = sheetOf(world, id)
    const shaping = sheet?.shaping ?? null
    return {
      ...{ id, speed, next },
      ...identityOf(world, id),
      sorcerer: sheet !== undefined,
      due: next !== null && next <= tick,
      shaping: shaping && {
        spell: shaping.spell.name,
        dv: shaping.rhythm.dv,
        rite: shaping.timer !== null,
        steps: stepsOf(world, id, shaping.spell, shaping.rhythm, shaping.actions).filter(({ done }) => !done),
      },
    }
  })
  return { scale, tick, reaction, places }
}
