// An entry reaches a reader in two steps: it is projected for them, and only then put into words.
import { lookUp } from '../campaign/campaign'
import { diceWords } from '../dice/dice'
import { gameOf, type World } from '../game/game'
import { say, type Words } from '../game/wording'
import { sightOf, type Records } from '../secrecy/causes'
import { passes, project, whoIs, type Viewer } from '../secrecy/project'
import type { FactKind, Who } from '../secrecy/readers'
import { capital, listed, present, sentence, type Visibility } from '../words'
import type { Entry, Fact } from './entry'
import { CORE_FACTS, type CoreFact, type SeenCoreFact } from './facts'
import { narrateCore } from './narrate'

export function factKindOf(world: Pick<World, 'games'>, { system, fact }: Pick<Entry, 'system' | 'fact'>): FactKind {
  const kind = (system ? gameOf(world, system).facts : CORE_FACTS).find(({ type }) => type === fact.type)
  if (!kind) throw new SyntaxError(`No fact is known as "${fact.type}".`)
  return kind
}

/** The entry's fact, if it is one of the core's. */
export function coreFact(entry: Entry | undefined): CoreFact | undefined {
  return entry?.system === null ? (entry.fact as CoreFact) : undefined
}

export interface SeenEntry {
  entry: Entry
  /** Null if the viewer may read only the entry's `effect` text. */
  fact: Fact | null
  who: Who | undefined
  pool: Entry['pool']
  rerolled?: Entry['rerolled']
}

/** What a viewer may know of an entry, or null if nothing. Adds each character that it names to `named`. */
export function seeEntry(world: World, viewer: Viewer, entry: Entry, named?: Set<string>): SeenEntry | null {
  const { campaign } = world
  const told = viewer === 'gm' || (typeof viewer === 'object' && entry.heardBy?.includes(viewer.seat))
  const sight = told ? { visibility: 'public' as const, unknown: entry.unknown ?? [] } : sightOf(world, entry)
  if (sight.visibility === 'effect' && entry.effect) return { entry, fact: null, who: undefined, pool: undefined }
  if (sight.visibility !== 'public') return null
  const setting = { owner: entry.character, sight, named }
  const fact = project(world, viewer, factKindOf(world, entry), entry.fact, setting) as object | undefined
  if (!fact) return null
  const who = whoIs(campaign, viewer, entry.character, sight)
  if (who) named?.add(who.id)
  const rerolled =
    entry.rerolled && passes(campaign, viewer, 'table', lookUp(campaign.characters, entry.character))
      ? entry.rerolled
      : undefined
  const pooled = passes(campaign, viewer, 'pool', lookUp(campaign.characters, entry.character))
  return { entry, fact: { ...fact, type: entry.fact.type }, who, pool: pooled ? entry.pool : undefined, rerolled }
}

/** Their story is the GM's own text, and stays as it was typed. */
const AS_TYPED = ['note', 'roll', 'table-roll']

/** A name may be in lower case, as "guards" or "the hooded man" is, and still begin a sentence. */
function capitalize(words: Words): void {
  const { spotlight } = words
  words.story = capital(words.story)
  if (spotlight) for (const part of ['caption', 'verdict', 'note'] as const) spotlight[part] = capital(spotlight[part])
}

export function wordsFor(world: World, { entry, fact, who, rerolled = [] }: SeenEntry): Words | null {
  const voice = { name: who?.name ?? 'Someone', many: who?.many, calendar: world.campaign.calendar }
  const words = !fact
    ? say(sentence(entry.effect ?? ''))
    : entry.system
      ? gameOf(world, entry.system).narrate(fact, voice)
      : narrateCore(fact as SeenCoreFact, voice)
  if (words && fact && !AS_TYPED.includes(fact.type)) capitalize(words)
  for (const { counter, dice, total } of rerolled)
    words?.details.push(
      `Rerolled with ${counter}, after ${present(diceWords(dice), total).join(' for ') || 'a first throw'}`,
    )
  return words && entry.struck ? say(`Struck: ${words.story}`) : words
}

export function readEntry(world: World, viewer: Viewer, entry: Entry): Words | null {
  const seen = seeEntry(world, viewer, entry)
  return seen && wordsFor(world, seen)
}

/** Every character in an entry, its own among them. */
export function charactersIn(world: World, entry: Entry): string[] {
  const named = new Set<string>()
  seeEntry(world, 'gm', entry, named)
  return [...named]
}

/** The entry's effective visibility: `gm` if it is public but none of its content reaches the table. */
export function visibilityOf(world: World, entry: Entry): Visibility {
  const seen = seeEntry(world, 'table', entry)
  return !seen || !wordsFor(world, seen) ? 'gm' : seen.fact ? 'public' : 'effect'
}

export interface GmWords extends Words {
  visibility: Visibility
  /** Those in a public entry whom players were not told of. */
  untold: string[]
}

/** An entry's words for the GM, with details of what players were told and which rules were bent. */
export function gmWords(world: World, entry: Entry, seen = seeEntry(world, 'gm', entry)): GmWords {
  const words = (seen && wordsFor(world, seen)) ?? say('An entry of something that is no longer there.')
  const visibility = visibilityOf(world, entry)
  const { characters } = world.campaign
  const sight = sightOf(world, entry)
  const doubted = visibility === 'public' && sight.unknown.length > 0
  const untold = doubted ? charactersIn(world, entry).filter((id) => sight.unknown.includes(id)) : []
  const { details } = say('', [
    ...words.details,
    ...(entry.sideRolls ?? []),
    visibility === 'effect' && `Players were told: ${entry.effect}`,
    untold.length > 0 && `Players were not told of ${listed(untold.map((id) => characters[id]?.name ?? ''))}`,
    ...(entry.warnings ?? []),
  ])
  return { story: words.story, details, visibility, untold }
}

/** The name of a scene. Where that is withheld, players go on knowing it by the name that it had before. */
export function sceneName(world: Records, viewer: Viewer, scene: number | null): string {
  const entry = scene === null ? undefined : world.history.entry(scene)
  const fact = coreFact(entry)
  if (!entry || fact?.type !== 'scene') return ''
  return viewer === 'gm' || sightOf(world, entry).visibility === 'public'
    ? fact.name
    : sceneName(world, viewer, entry.scene)
}
