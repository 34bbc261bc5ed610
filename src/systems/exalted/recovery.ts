// How motes return with time, and when the pool will be full, counting those freed as spells end.
import { deepCopy, lookUp } from '../../core/campaign/campaign'
import type { World } from '../../core/game/game'
import { HOUR } from '../../core/time/minutes'
import { rulesOf } from './kit'
import { recoverableMotes, refill } from './motes'
import { numbersOf } from './settings'
import { minutesUntilLapse } from './shaping'
import type { Exalt, Sheet } from './sheet'

export function hourlyRate(world: World, { pace }: Sheet): number {
  const { easeRate, restRate } = rulesOf(world)
  return { active: numbersOf(world).recovery.active, ease: easeRate, rest: restRate }[pace]
}

export function recover(world: World, sheet: Sheet, minutes: number): void {
  const sixtieths = sheet.breath + hourlyRate(world, sheet) * minutes
  sheet.breath = sixtieths % HOUR
  refill(sheet, Math.floor(sixtieths / HOUR))
}

/** Minutes until all the uncommitted motes are back; 0 if none is missing or none returns. */
export function minutesToRefill(world: World, sheet: Sheet): number {
  const [rate, missing] = [hourlyRate(world, sheet), recoverableMotes(sheet)]
  return rate && missing && Math.ceil((missing * HOUR - sheet.breath) / rate)
}

interface MoteRelease {
  at: number
  free: () => void
}

/** When each commitment of motes ends, soonest first. One that time alone never ends is at Infinity. */
function releasesOf({ campaign }: World, sheet: Sheet): MoteRelease[] {
  const now = campaign.clock.minute
  const releases = sheet.commitments.map((commitment): MoteRelease => {
    const ends = lookUp(campaign.timers, commitment.timer)?.ends
    return {
      at: ends?.kind === 'clock' ? ends.at : ends?.kind === 'round' ? now : Infinity,
      free: () => (commitment.motes = { personal: 0, peripheral: 0 }),
    }
  })
  if (sheet.shaping) releases.push({ at: now + minutesUntilLapse(sheet.shaping), free: () => (sheet.shaping = null) })
  return releases.sort((a, b) => a.at - b.at)
}

export function fullAt(world: World, exalt: Exalt, earliest: number): number {
  const sheet = deepCopy(exalt.sheet)
  let minute = world.campaign.clock.minute
  const full = (): number => Math.max(earliest, minute + minutesToRefill(world, sheet))
  for (const { at, free } of releasesOf(world, sheet)) {
    if (at > full()) break
    recover(world, sheet, at - minute)
    minute = at
    free()
  }
  return full()
}
