// The one gate between the journal and any reader: the screens, search and every export pass through `tell`.
import { lookUp, type Campaign, type Sorcerer } from './campaign'
import type { Audience, Entry, Voice, Words } from './entry'
import { narrateCore, type CoreFact } from './facts'
import { gameOf, type World } from './game'
import { listed, sentence, type Visibility } from './words'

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

export function isKnown(campaign: Campaign, sorcerer: string | null): boolean {
  return !lookUp(campaign.sorcerers, sorcerer)?.hidden
}

function voiceFor(campaign: Campaign, audience: Audience, id: string | null, knows: Voice['knows']): Voice {
  const sorcerer = lookUp(campaign.sorcerers, id)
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

function narrate(world: World, entry: Entry, audience: Audience, knows: Voice['knows']): Words {
  const voice = voiceFor(world.campaign, audience, entry.sorcerer, knows)
  return entry.system
    ? gameOf(world, entry.system).narrate(entry.fact, voice)
    : narrateCore(world.campaign, entry.fact as CoreFact, voice)
}

/** Call as an entry is made public. It notes each hidden sorcerer whom the story asks after. */
export function noteUnnamed(world: World, entry: Entry): void {
  const unnamed = new Set<string>()
  narrate(world, entry, 'players', (other) => {
    if (other && !isKnown(world.campaign, other)) unnamed.add(other)
    return true
  })
  if (unnamed.size > 0) entry.unnamed = [...unnamed]
  else delete entry.unnamed
}

export function tell(world: World, entry: Entry, audience: 'gm'): Words
export function tell(world: World, entry: Entry, audience: Audience): Words | null
export function tell(world: World, entry: Entry, audience: Audience): Words | null {
  return audience === 'gm' ? tellGm(world, entry) : tellPlayers(world, entry)
}

function tellPlayers(world: World, entry: Entry): Words | null {
  const visibility = visibilityNow(world.campaign, entry)
  if (visibility === 'gm') return null
  if (visibility === 'effect') return entry.effect ? { story: sentence(entry.effect), details: [] } : null
  return narrate(
    world,
    entry,
    'players',
    (other) => isKnown(world.campaign, other) && !entry.unnamed?.includes(other ?? ''),
  )
}

function tellGm(world: World, entry: Entry): Words {
  const words = narrate(world, entry, 'gm', () => true)
  const unnamed = entry.unnamed?.flatMap((id) => lookUp(world.campaign.sorcerers, id)?.name ?? [])
  if (entry.visibility === 'effect') words.details.push(`Players were told: ${entry.effect}`)
  if (unnamed) words.details.push(`Players were not told of ${listed(unnamed)}`)
  words.details.push(...(entry.warnings ?? []))
  return words
}
