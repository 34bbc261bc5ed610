// When a sorcerer's motes are all back, counting those that spells let go of on the way.
import { lookUp, deepCopy } from '../../core/campaign/campaign'
import type { World } from '../../core/game/game'
import { minutesToRefill, recover } from './motes'
import { patienceLeft } from './shaping'
import type { Exalt, Sheet } from './sheet'

interface Release {
  at: number
  free: () => void
}

/** Soonest first. What the clock alone will never release comes last, at Infinity. */
function releasesOf({ campaign }: World, sheet: Sheet): Release[] {
  const now = campaign.clock.minute
  const releases = sheet.commitments.map((commitment): Release => {
    const ends = lookUp(campaign.timers, commitment.timer)?.ends
    return {
      at: ends?.kind === 'clock' ? ends.at : ends?.kind === 'round' ? now : Infinity,
      free: () => (commitment.motes = { personal: 0, peripheral: 0 }),
    }
  })
  if (sheet.shaping) releases.push({ at: now + patienceLeft(sheet.shaping), free: () => (sheet.shaping = null) })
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
