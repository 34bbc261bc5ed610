// Ongoing harm. Each timer counts its wounds, so no change to the order of play can add one or drop one.
import { inOrder, lookUp } from '../campaign/campaign'
import { rollAmount } from '../dice/amount'
import type { Transaction, World } from '../game/game'
import { trackKnownHealth } from '../gauges/known-health'
import { wound } from '../gauges/wounds'
import { isSecret } from '../secrecy/for-games'
import { partsOf } from '../timers/running'
import type { Timer } from '../timers/timer'
import { turnKind } from './combatants'

function woundsLeft({ ends }: Timer, victim: string): number {
  return ends.kind === 'round' ? Math.max(1, ends.at - ends.from) - (lookUp(ends.harmed ?? {}, victim) ?? 0) : Infinity
}

const isHarmful = ({ harm, purpose }: Timer): boolean => harm !== undefined && purpose === 'working'

/** A timer that still owes a wound, itself or by a part that would end with it, outlasts its rounds to deal it. */
export function owesHarm(world: World, timer: Timer): boolean {
  const sustained = [timer, ...partsOf(world, timer).filter(({ part }) => !part?.ownEnd)]
  return sustained.some((one) => isHarmful(one) && one.on.some((victim) => woundsLeft(one, victim) > 0))
}

/** Deals one round of harm to each victim for whom `isDue` holds. The wound is as secret as its timer. */
export function sufferHarm(tx: Transaction, isDue: (victim: string, timer: Timer) => boolean): void {
  const { campaign } = tx
  for (const timer of inOrder(campaign.timers).filter(isHarmful))
    for (const character of timer.on) {
      if (!lookUp(campaign.timers, timer.id) || !isDue(character, timer) || woundsLeft(timer, character) <= 0) continue
      const { harm = 0, ends, cause, title, each } = timer
      if (ends.kind === 'round')
        ends.harmed = { ...ends.harmed, [character]: (lookUp(ends.harmed ?? {}, character) ?? 0) + 1 }
      const [victim, kind] = [lookUp(campaign.characters, character), turnKind(campaign, character)]
      if (!victim || victim.presence === 'gone' || kind === 'none') continue
      if (victim.presence === 'bench' && victim.role === 'npc') continue
      // Players take one who was healed in secret to be past harm.
      const visibility = kind === 'hidden' && !victim.hidden ? 'gm' : timer.visibility
      const { total, working } = rollAmount(tx.roll, harm, 'harm')
      wound(tx, [{ character, amount: total, each }], { cause, visibility, from: title, working })
      // What comes next in this command goes by what players know of their health.
      if (
        !victim.hidden &&
        ((victim.knownLost ?? victim.knownTemporary) !== undefined || isSecret(tx, { cause, visibility }))
      )
        trackKnownHealth(tx)
    }
}
