// A standing spell's corrected numbers carry to all that it left in hand.
import { lookUp } from '../../core/campaign/campaign'
import type { Transaction } from '../../core/game/game'
import { revise } from '../../core/journal/record'
import { HOUR, lengthWords } from '../../core/time/minutes'
import { expire } from '../../core/timers/running'
import type { Standing } from './facts'
import { entryOf, isRite } from './kit'
import { shieldNote, type StandingTimer } from './lasting'
import { behind, endOf, postpone, workLeft, type RiteTimer } from './rites'

type Numbers = { [Key in 'power' | 'skill' | 'circle']?: Standing[Key] | undefined }

/** The hours already spent on it count. */
function retime(tx: Transaction, rite: RiteTimer, circle: number): string {
  const minutes = circle * HOUR
  const by = Math.max(minutes - rite.data.minutes, -workLeft(tx, rite))
  for (const one of [rite, ...behind(tx, rite)]) postpone(one, by)
  rite.data.minutes = minutes
  if (entryOf(tx, rite.cause, 'unraveling')) Object.assign(revise(tx, rite.cause).fact, { circle, minutes })
  return `${lookUp(tx.campaign.characters, rite.sorcerer)?.name}’s unraveling takes ${lengthWords(minutes)} in all.`
}

/** Gives what else that changed, in sentences. */
export function correctStanding(tx: Transaction, spells: StandingTimer[], given: Numbers): string[] {
  for (const spell of spells) {
    const { data } = spell
    for (const key of ['power', 'skill', 'circle'] as const) data[key] = given[key] ?? data[key]
    if (data.type === 'shield') spell.note = shieldNote(data.power)
  }
  const { circle } = given
  if (!circle) return []
  const isOutOfStep = ({ data }: RiteTimer): boolean =>
    data.type === 'unraveling' &&
    !data.byHand &&
    data.minutes !== circle * HOUR &&
    spells.some(({ id }) => id === data.timer)
  const rites = Object.values(tx.campaign.timers).filter(isRite).filter(isOutOfStep)
  const changes = rites.map((rite) => retime(tx, rite, circle))
  expire(tx, (timer) => rites.some(({ id }) => id === timer.id) && endOf(timer) <= tx.campaign.clock.minute)
  return changes
}
