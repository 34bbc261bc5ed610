// The one place that decides what a viewer may read. Views, logs, reports, search and images all come through it.
import { lookUp, type Campaign } from '../campaign/campaign'
import type { Character } from '../characters/character'
import { UNNAMED, type Term } from '../dice/sum'
import { memoize } from '../memoize'
import { isPlural, type Visibility } from '../words'
import { causeOf, inheritedSight, isKnown, sightOf, type Records, type Sight } from './causes'
import { LINKS, type AnyReaders, type Gate, type Guarded, type Who } from './readers'

/** The GM; the display and the players' log; or one character's own player. */
export type Viewer = 'gm' | 'table' | { seat: string }

const isOwn = (viewer: Viewer, id: string | undefined): boolean => typeof viewer === 'object' && viewer.seat === id

/** Whether a viewer may read a field behind this gate, on an entry or sheet that belongs to `owner`. */
export function passes({ settings }: Campaign, viewer: Viewer, gate: Gate, owner: Character | undefined): boolean {
  if (viewer === 'gm') return true
  const players = owner?.role !== 'npc'
  const gates = {
    table: players,
    vague: players && settings.pools !== 'none',
    pool: players && settings.pools === 'exact',
    own: isOwn(viewer, owner?.id),
    gm: false,
  }
  return gates[gate]
}

/** A character as the viewer knows them. Undefined if they do not: even "someone" would give them away. */
export function whoIs(campaign: Campaign, viewer: Viewer, id: string | null, sight?: Sight): Who | undefined {
  const found = lookUp(campaign.characters, id)
  if (!found) return undefined
  const called = (name: string): Who => ({
    id: found.id,
    name,
    ...(found.count > 1 && isPlural(name) && { many: true }),
  })
  if (viewer === 'gm' || isOwn(viewer, found.id)) return called(found.name)
  return isKnown(campaign, found.id, sight) ? called(found.knownAs || found.name) : undefined
}

export interface Subject {
  /** Whose entry or sheet it is. */
  owner: string | null
  sight?: Sight
  /** Collects the id of each character that the result names. */
  named?: Set<string>
}

const OMITTED = Symbol()

function hasLinks(readers: AnyReaders): boolean {
  return typeof readers === 'object' ? Object.values(readers).some(hasLinks) : LINKS.some((link) => link === readers)
}

/** The GM reads every field, so only those that refer to something else need any work. */
const fieldsOf = memoize((given: Record<string, AnyReaders>) => {
  const all = Object.entries(given)
  const ownerKey = all.find(([, inner]) => inner === 'owner')?.[0]
  return { ownerKey, all, linked: all.filter(([, inner]) => hasLinks(inner)) }
})

/** What a viewer may read of a value, or undefined if nothing. */
export function project<Value, View>(
  world: Records,
  viewer: Viewer,
  { readers }: Pick<Guarded<Value, View>, 'readers' | 'seen'>,
  value: Value,
  { owner, sight, named }: Subject,
): View | undefined {
  const { campaign } = world

  /** A readable sum may name an effect that has since been withheld, so that term's label is replaced. */
  function hideSecretTerms(held: unknown): unknown {
    if (viewer === 'gm' || !holdsNamedTerm(held)) return held
    return JSON.parse(JSON.stringify(held), (_, inner: Partial<Term> | null) => {
      if (!inner?.namedBy) return inner
      const { namedBy: cause, ...term } = inner
      return inheritedSight(world, { cause }).visibility === 'public' ? term : { ...term, label: UNNAMED }
    })
  }

  function walk(held: unknown, given: AnyReaders, by: Character | undefined): unknown {
    if (given === 'anyone') return hideSecretTerms(held)
    if (isPair(given)) return passes(campaign, viewer, given[0], by) ? walk(held, given[1], by) : undefined
    if (typeof given === 'string' && given !== 'character' && given !== 'owner')
      return passes(campaign, viewer, given as Gate, by) ? hideSecretTerms(held) : undefined
    if (held === null || held === undefined) return held
    if (Array.isArray(held)) return held.map((item) => walk(item, given, by)).filter((item) => item !== OMITTED)
    if (typeof given === 'object') return projectFields(held as Record<string, unknown>, given, by)
    const who = whoIs(campaign, viewer, held as string, sight)
    if (who) named?.add(who.id)
    return who ?? OMITTED
  }

  function projectFields(
    held: Record<string, unknown>,
    given: Record<string, AnyReaders>,
    above: Character | undefined,
  ): unknown {
    const { ownerKey, all, linked } = fieldsOf(given)
    const by = ownerKey ? lookUp(campaign.characters, held[ownerKey] as string | null) : above
    const seen: Record<string, unknown> = viewer === 'gm' ? { ...held } : {}
    for (const [key, inner] of viewer === 'gm' ? linked : all) {
      const field =
        inner === 'cause' || inner === 'effect'
          ? projectCause(held[key] as number | null, held.visibility, inner === 'cause' ? 'public' : inner)
          : walk(held[key], inner, by)
      if (field === OMITTED && typeof inner === 'string') return OMITTED
      if (field !== undefined) seen[key] = field === OMITTED ? null : field
    }
    return seen
  }

  function projectCause(cause: number | null, chosen: unknown, wanted: Visibility): unknown {
    const thing = { cause, visibility: (chosen ?? null) as Visibility | null }
    const secret = sightOf(world, thing).visibility !== wanted
    return causeOf(world, thing)?.struck || (secret && viewer !== 'gm') ? OMITTED : { secret }
  }

  const seen = walk(value, readers, lookUp(campaign.characters, owner))
  return seen === OMITTED ? undefined : (seen as View | undefined)
}

function holdsNamedTerm(held: unknown): boolean {
  return typeof held === 'object' && held !== null && ('namedBy' in held || Object.values(held).some(holdsNamedTerm))
}

function isPair(readers: AnyReaders): readers is readonly [Gate, AnyReaders] {
  return Array.isArray(readers)
}
