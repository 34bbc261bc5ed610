// How motes return with time, and when the pool will be full, counting those freed as spells end.
import { lookUp } from '../../core/campaign/campaign'
import type { Transaction, World } from '../../core/game/game'
import { HOUR } from '../../core/time/minutes'
import { rulesOf } from './kit'
import { recoverableMotes, refill, totalMotes } from './motes'
import { numbersOf } from './settings'
import { minutesUntilLapse } from './shaping'
import type { Exalt, Motes, Sheet } from './sheet'

export function hourlyRate(world: World, { pace }: Sheet): number {
  const { easeRate, restRate } = rulesOf(world)
  return { active: numbersOf(world).recovery.active, ease: easeRate, rest: restRate }[pace]
}

export function recover(tx: Transaction, exalt: Exalt, minutes: number): void {
  const sixtieths = exalt.sheet.breath + hourlyRate(tx, exalt.sheet) * minutes
  exalt.sheet.breath = sixtieths % HOUR
  refill(tx, exalt, Math.floor(sixtieths / HOUR), true)
}

/** Minutes until all the uncommitted motes are back; 0 if none is missing or none returns. */
export function minutesToRefill(world: World, sheet: Sheet): number {
  const [rate, missing] = [hourlyRate(world, sheet), recoverableMotes(sheet)]
  return rate && missing && Math.ceil((missing * HOUR - sheet.breath) / rate)
}

/** When each commitment of motes ends, soonest first. One that time alone never ends is at Infinity. */
function releasesOf({ campaign }: World, { commitments, shaping }: Sheet): { at: number; motes: Motes }[] {
  const now = campaign.clock.minute
  const releases = commitments.map(({ timer, motes }) => {
    const ends = lookUp(campaign.timers, timer)?.ends
    return { at: ends?.kind === 'clock' ? ends.at : ends?.kind === 'round' ? now : Infinity, motes }
  })
  if (shaping) releases.push({ at: now + minutesUntilLapse(shaping), motes: shaping.paid })
  return releases.sort((a, b) => a.at - b.at)
}

export function fullAt(world: World, { sheet }: Exalt, earliest: number): number {
  const rate = hourlyRate(world, sheet)
  let minute = world.campaign.clock.minute
  /** In sixtieths of a mote. */
  let missing = Math.max(0, recoverableMotes(sheet) * HOUR - sheet.breath)
  const full = (): number => Math.max(earliest, minute + (rate && Math.ceil(missing / rate)))
  for (const { at, motes } of releasesOf(world, sheet)) {
    if (at > full()) break
    missing = Math.max(0, missing - rate * (at - minute)) + totalMotes(motes) * HOUR
    minute = at
  }
  return full()
}
