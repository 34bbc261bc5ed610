// What makes a session's lines a story: which are left out, and how blows are told together.
import type { Entry } from '../journal/entry'
import type { SeenCoreFact } from '../journal/facts'
import { fallWords, namesWithVerb } from '../journal/narrate'
import { coreFact, type SeenEntry } from '../journal/reading'
import type { Who } from '../secrecy/readers'
import { capital, present } from '../words'
import type { LogLine } from './log'

/** A line, and what it was made from. */
export interface Told<Seen = SeenEntry> {
  seen: Seen
  line: LogLine
}

const NOT_STORY = ['roll', 'counted', 'pool', 'bookkeeping', 'edited', 'timer-changed', 'fight-joined']

/** An effect that only wounds or heals, which the entries after it tell. */
export function saysNothing(entry: Entry): boolean {
  const fact = coreFact(entry)
  return fact?.type === 'affected' && !fact.title && fact.names.length === 0
}

/** False for what is all numbers, and for who joined what. */
export function isStory(entry: Entry): boolean {
  const fact = coreFact(entry)
  if (!fact) return entry.fact.type !== 'join'
  return fact.type === 'character' ? fact.change === 'revealed' : !NOT_STORY.includes(fact.type) && !saysNothing(entry)
}

const factOf = ({ seen }: Told): SeenCoreFact | null => (seen.entry.system ? null : (seen.fact as SeenCoreFact | null))

const endsFight = (told: Told | undefined): boolean => told?.seen.entry.fact.type === 'fight-ended'

const distinct = (who: (Who | undefined)[]): Who[] => [
  ...new Map(who.flatMap((one) => (one ? [[one.id, one] as const] : []))).values(),
]

/** "Brann and Lila hit Ogre, and Ogre misses; Ogre is down." */
function blowsWords(blows: Told[]): string {
  const attacks = blows.flatMap((told) => {
    const fact = factOf(told)
    return fact?.type === 'attack' ? { ...fact, who: told.seen.who } : []
  })
  const wounds = blows.flatMap((told) => {
    const fact = factOf(told)
    return fact?.type === 'health' ? fact.changes.map((change) => ({ ...change, from: fact.from })) : []
  })
  const aimed = (succeeded: boolean | null, one: string, many: string): string[] => {
    const some = attacks.filter((attack) => attack.succeeded === succeeded)
    return distinct(some.map(({ target }) => target)).map(({ id, name }) => {
      const by = distinct(some.map(({ who, target }) => (target.id === id ? who : undefined)))
      return `${namesWithVerb(by, one, many)} ${name}`
    })
  }
  const hits = attacks.filter(({ succeeded }) => succeeded)
  const missed = distinct(attacks.map(({ who, succeeded }) => (succeeded === false ? who : undefined))).filter(
    ({ id }) => !hits.some(({ who }) => who?.id === id),
  )
  const { fallen, words: falls } = fallWords(wounds)
  const untold = wounds.filter(
    ({ character: { id }, from }) => from || !(fallen.has(id) || hits.some(({ target }) => target.id === id)),
  )
  const clauses = present(
    ...aimed(true, 'hits', 'hit'),
    ...aimed(null, 'attacks', 'attack'),
    missed.length > 0 && namesWithVerb(missed, 'misses', 'miss'),
    ...[...Map.groupBy(untold, ({ from }) => from)].map(
      ([from, some]) =>
        `${namesWithVerb(distinct(some.map(({ character }) => character)))} wounded${from && ` by ${from}`}`,
    ),
  )
  const [rest, last] = [clauses.slice(0, -1).join(', '), clauses.at(-1)]
  return `${present(present(rest, last).join(', and '), ...falls).join('; ')}.`
}

/**
 * A round's attacks and wounds become one line, where the last of them was. So do those that follow one another outside
 * a round. Secret ones make a line of their own, and healing starts a new one.
 */
export function foldBlows(told: Told[]): LogLine[] {
  const open = new Map<string, Told[]>()
  const groups = told.map((one) => {
    const [fact, { when, scene, round, secret }] = [factOf(one), one.line]
    if (fact?.type !== 'attack' && (fact?.type !== 'health' || fact.heals)) {
      if (round === null || fact?.type === 'health' || fact?.type === 'fight-ended') open.clear()
      return undefined
    }
    const key = JSON.stringify([when, scene, round, secret])
    const group = open.get(key) ?? []
    open.set(key, group)
    group.push(one)
    return group
  })
  return told.flatMap((one, index) => {
    const group = groups[index]
    // A fight that left nothing in the story has no end to tell.
    if (endsFight(one) && endsFight(told[index - 1])) return []
    if (!group || group.length === 1) return one.line
    return one === group.at(-1) ? { ...one.line, who: '', story: capital(blowsWords(group)), details: [] } : []
  })
}
