import type { Campaign } from '../campaign/campaign'
import type { Character } from '../campaign/character'
import type { World } from '../game/game'
import { perObject } from '../per-object'
import { journalLine, type JournalLine } from './journal'
import { remembered } from './remembered'

const RECENT_ENTRIES = 12

const lineOf = remembered(journalLine)

/** No line reads a character's health or sheet. Without them, a wound or a cast leaves the older lines as they were. */
const bare = (one: Character): Character => ({ ...one, health: null, sheet: null })
const bareText = perObject((one: Character) => JSON.stringify(bare(one)))
let last = { text: '', characters: {} }

function bareCharacters({ characters }: Campaign): Campaign['characters'] {
  const all = Object.values(characters)
  const text = all.map(bareText).join()
  if (text !== last.text) last = { text, characters: Object.fromEntries(all.map((one) => [one.id, bare(one)])) }
  return last.characters
}

/** The end of the GM's journal, newest first. */
export function recentLines(world: World): JournalLine[] {
  const plainer = { ...world, campaign: { ...world.campaign, characters: bareCharacters(world.campaign) } }
  const latest = world.history.search({}).take(RECENT_ENTRIES)
  return latest.map((entry) => lineOf(plainer, entry)).toArray()
}
