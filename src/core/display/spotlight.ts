// The middle of the player display. It is recomputed on every read, so withholding an entry brings back the one before.
import { lookUp } from '../campaign/campaign'
import type { World } from '../game/game'
import { plainSpotlight, type Spotlight } from '../game/wording'
import type { Entry } from '../journal/entry'
import { readEntry } from '../journal/reading'
import { pictureUp, type ShownPicture } from '../pictures/shown'
import { inheritedSight } from '../secrecy/causes'
import { passes, whoIs, type Viewer } from '../secrecy/project'
import { DAY } from '../time/minutes'
import { dotted, STAGED_KINDS } from '../words'

export interface Stage {
  /** With one, the spotlight is only what has come since, and lands over it. */
  picture: ShownPicture | null
  spotlight: Spotlight | null
  stakes: { caption: string; title: string; lines: string[]; terms: string } | null
}

function spotlightOf(world: World, viewer: Viewer, entry: Entry | undefined): Spotlight | undefined {
  const words = entry && !entry.struck && STAGED_KINDS.includes(entry.kind) && readEntry(world, viewer, entry)
  if (!words) return undefined
  return words.spotlight ?? (entry.kind === 'consequence' ? undefined : plainSpotlight(words.story))
}

/** The spotlight to show. `since` is the journal's last id at the time that it first appeared. */
function latest(world: World, viewer: Viewer): { spotlight: Spotlight; since: number } | undefined {
  const { stage, clock } = world.campaign
  const isFresh = (entry: Entry | undefined): boolean => entry !== undefined && clock.minute - entry.at < DAY / 2
  let found: ReturnType<typeof latest>
  for (const entry of world.history.staged(stage.cleared)) {
    if (!isFresh(entry)) break
    const spotlight = spotlightOf(world, viewer, entry)
    found = spotlight && { spotlight, since: entry.id }
    if (found) break
  }
  const { revealed } = stage
  if (!revealed || revealed.after < (found?.since ?? 0)) return found
  const entry = world.history.entry(revealed.entry)
  const spotlight = isFresh(entry) && spotlightOf(world, viewer, entry)
  return spotlight ? { spotlight, since: revealed.after } : found
}

export function stageFor(world: World, viewer: Viewer): Stage {
  const { campaign } = world
  const { stakes } = campaign.stage
  const { spotlight = null, since = 0 } = latest(world, viewer) ?? {}
  const { picture = null, entry: pictureSince = 0 } = pictureUp(world) ?? {}
  const shown = { picture, spotlight: since >= pictureSince ? spotlight : null }
  const sorcerer = stakes && lookUp(campaign.characters, stakes.sorcerer)
  const who = sorcerer && sorcerer.presence !== 'gone' && whoIs(campaign, viewer, sorcerer.id)
  if (!stakes || !who || Math.max(since, pictureSince) > stakes.after) return { ...shown, stakes: null }
  if (stakes.cause !== null && inheritedSight(world, stakes).visibility !== 'public') return { ...shown, stakes: null }
  const numbers = passes(campaign, viewer, 'table', sorcerer)
  return {
    ...shown,
    stakes: {
      caption: who.name,
      title: stakes.title,
      lines: [...stakes.lines, ...(numbers ? stakes.numbers : [])],
      terms: dotted(passes(campaign, viewer, 'pool', sorcerer) && stakes.price, numbers && stakes.odds),
    },
  }
}
