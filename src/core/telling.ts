// The one gate between the journal and any reader: the screens, search and every export pass through `tell`.
import { lookUp, type Campaign, type Sorcerer } from './campaign'
import type { Audience, Entry, Voice, Words } from './entry'
import { narrateCore, type CoreFact } from './facts'
import { gameOf, type World } from './game'
import { sentence, type Visibility } from './words'

interface Guarded {
  sorcerer: string | null
  visibility: Visibility
}

/** Hiding a sorcerer withholds what they once did in the open, too. */
export function visibilityNow(campaign: Campaign, { sorcerer, visibility }: Guarded): Visibility {
  return visibility === 'public' && lookUp(campaign.sorcerers, sorcerer)?.hidden ? 'gm' : visibility
}

export function mayKnowPool(campaign: Campaign, sorcerer: Sorcerer | undefined, audience: Audience): boolean {
  return audience === 'gm' || (sorcerer?.role === 'player' && !sorcerer.hidden && campaign.settings.pools === 'exact')
}

function voiceFor(campaign: Campaign, audience: Audience, id: string | null): Voice {
  const sorcerer = lookUp(campaign.sorcerers, id)
  const knows = (other: string | null): boolean => audience === 'gm' || !lookUp(campaign.sorcerers, other)?.hidden
  const nameOf = (other: string | null): string =>
    (knows(other) && lookUp(campaign.sorcerers, other)?.name) || 'someone'
  return {
    audience,
    name: nameOf(id),
    numbers: audience === 'gm' || sorcerer?.role !== 'npc',
    pool: mayKnowPool(campaign, sorcerer, audience),
    calendar: campaign.calendar,
    knows,
    nameOf,
  }
}

export function tell(world: World, entry: Entry, audience: 'gm'): Words
export function tell(world: World, entry: Entry, audience: Audience): Words | null
export function tell(world: World, entry: Entry, audience: Audience): Words | null {
  const visibility = audience === 'gm' ? 'public' : visibilityNow(world.campaign, entry)
  if (visibility === 'gm') return null
  if (visibility === 'effect') return entry.effect ? { story: sentence(entry.effect), details: [] } : null

  const voice = voiceFor(world.campaign, audience, entry.sorcerer)
  const words = entry.system
    ? gameOf(world, entry.system).narrate(entry.fact, voice)
    : narrateCore(world.campaign, entry.fact as CoreFact, voice)
  if (audience === 'gm') {
    if (entry.visibility === 'effect') words.details.push(`Players were told: ${entry.effect}`)
    words.details.push(...(entry.warnings ?? []))
  }
  return words
}
