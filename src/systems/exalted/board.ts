import type { PlayerBoard } from '../../core/game/card'
import type { World } from '../../core/game/game'
import { capital, dotted } from '../../core/words'
import { battleIn, dueAt, identityOf, knownIn, placeOf, type Combatant } from './battle'
import { sorcererOf } from './kit'
import { obviousness, type Shaping } from './shaping'
import { actionsToShape, dvPenalty, SHAPING_SPEED, type Spell } from './spell'
import { TICK_NAMES, type TickScale } from './words'

export interface Step {
  action: 'shape' | 'cast'
  done: boolean
  /** Null outside a battle, and for what is done. */
  tick: number | null
}

/** Each Shape action and the Cast, for a sorcerer who has taken so many of them. */
export function stepsOf(world: World, sorcerer: string, spell: Spell, taken: number): Step[] {
  const [battle, combatant, actions] = [battleIn(world), placeOf(world, sorcerer), actionsToShape(spell)]
  const from = battle && combatant && spell.scale !== 'dramatic' ? dueAt(battle, combatant, taken > 0) : null
  return Array.from({ length: actions + 1 }, (_, index) => ({
    action: index < actions ? 'shape' : 'cast',
    done: index < taken,
    tick: from === null || index < taken ? null : from + (index - taken) * SHAPING_SPEED,
  }))
}

export interface Place {
  id: string
  name: string
  sorcerer: boolean
  hidden: boolean
  player: boolean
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

function shapingBy(world: World, { id, other }: Combatant): Shaping | null {
  return other ? null : sorcererOf(world, id).sheet.shaping
}

/** Ties keep the order of joining, so nobody's place depends on who else is there. */
function inTurn(combatants: Combatant[]): Combatant[] {
  return combatants.toSorted((a, b) => (a.next ?? Number.MAX_VALUE) - (b.next ?? Number.MAX_VALUE))
}

export function board(world: World): BattleView | null {
  const battle = battleIn(world)
  if (!battle) return null
  const { scale, tick, reaction } = battle
  const places = inTurn(battle.combatants).map((combatant): Place => {
    const { id, other, speed, next } = combatant
    const shaping = shapingBy(world, combatant)
    return {
      id,
      ...identityOf(world, combatant),
      sorcerer: !other,
      speed,
      next,
      due: next !== null && next <= tick,
      shaping: shaping && {
        spell: shaping.spell.name,
        dv: dvPenalty(shaping.spell.circle),
        rite: shaping.timer !== null,
        steps: stepsOf(world, id, shaping.spell, shaping.actions).filter(({ done }) => !done),
      },
    }
  })
  return { scale, tick, reaction, places }
}

/** An NPC has a place in the order, but no tick: it would give away their roll, or the circle of their spell. */
export function playerBoard(world: World): PlayerBoard | null {
  const [battle, known] = [battleIn(world), knownIn(world)]
  if (!battle || known.length === 0) return null
  const items = inTurn(known).map((combatant) => {
    const { id, next } = combatant
    const { name, player } = identityOf(world, combatant)
    const shaping = shapingBy(world, combatant)
    const seen = shaping && obviousness(world, shaping) === 'public' ? shaping : null
    const release = player && seen ? (stepsOf(world, id, seen.spell, seen.actions).at(-1)?.tick ?? null) : null
    const note = dotted(
      player && next !== null && next !== release && String(next),
      seen && (release === null ? 'shaping' : `Cast on ${release}`),
    )
    return { name, note, now: next !== null && next <= battle.tick }
  })
  return { title: `${capital(TICK_NAMES[battle.scale])} ${battle.tick}`, items }
}
