import { allSorcerers, sessionTitle } from '../campaign/campaign'
import { worldAt } from '../campaign/past-world'
import { gameOf, type World } from '../game/game'
import type { Entry, Pool } from '../journal/entry'
import type { SeenCoreFact, SeenEvents, SessionEnd } from '../journal/facts'
import { coreFact, gmWords, sceneName, seeEntry, wordsFor, type SeenEntry } from '../journal/reading'
import { pictureIn } from '../pictures/shown'
import { passes, whoIs, type Viewer } from '../secrecy/project'
import type { Who } from '../secrecy/readers'
import { momentWords } from '../time/minutes'
import { runningTimers, closingStatus } from './closing'
import type { Chapter, LogLine, PoolTrace } from './log'

type SeenDowntime = Extract<SeenCoreFact, { type: 'downtime' }>

function downtimeIn({ entry, fact }: SeenEntry): SeenDowntime | undefined {
  return coreFact(entry)?.type === 'downtime' ? (fact as SeenDowntime) : undefined
}

/**
 * Downtime that only timers interrupt becomes one line. Otherwise a skip that stopped for a secret would show the
 * players where it stopped.
 */
function mergeDowntime({ campaign }: World, seen: SeenEntry[]): SeenEntry[] {
  let open: SeenDowntime | undefined
  let head: SeenEntry | undefined
  const passed = new Map<SeenEntry, SeenEntry[]>()
  const kept = seen.filter((one) => {
    const downtime = downtimeIn(one)
    const type = coreFact(one.entry)?.type
    if (head && type === 'events') return void passed.set(head, [...(passed.get(head) ?? []), one])
    if (!downtime || open?.to !== downtime.from) {
      if (type !== 'timer-ended') open = downtime
      if (downtime) head = one
      return true
    }
    open.to = downtime.to
    for (const later of downtime.returns) {
      const earlier = open.returns.find(
        ({ character, gauge }) => character.id === later.character.id && gauge === later.gauge,
      )
      if (earlier) Object.assign(earlier, { gained: (earlier.gained ?? 0) + (later.gained ?? 0), pool: later.pool })
      else open.returns.push(later)
    }
    const place = ({ character, gauge }: SeenDowntime['returns'][number]): number =>
      (campaign.characters[character.id]?.order ?? 0) + (gauge ? 1e9 : 0)
    open.returns.sort((a, b) => place(a) - place(b))
    return false
  })
  return kept.flatMap((one) => [one, ...mergeEvents(one, passed.get(one) ?? [])])
}

/** The events of some downtime come straight after it: one line of the public ones, and one of the hidden. */
function mergeEvents(downtime: SeenEntry, lines: SeenEntry[]): SeenEntry[] {
  const groups = Map.groupBy(lines, ({ entry }) => entry.visibility === 'gm')
  return [...groups.values()].flatMap((group) =>
    group.slice(0, 1).map((first) => ({
      ...first,
      entry: { ...first.entry, at: downtime.entry.at },
      fact: { type: 'events', events: group.flatMap(({ fact }) => (fact as SeenEvents).events) },
    })),
  )
}

function logLine(world: World, viewer: Viewer, seen: SeenEntry): LogLine | [] {
  const { entry, fact, who } = seen
  const gm = viewer === 'gm' ? gmWords(world, entry, seen) : null
  const words = gm ?? wordsFor(world, seen)
  if (!words) return []
  const picture = pictureIn(world, viewer, entry)
  return {
    when: momentWords(world.campaign.calendar, entry.at),
    scene: sceneName(world, viewer, coreFact(entry)?.type === 'scene' ? entry.id : entry.scene),
    round: entry.round,
    who: who?.name ?? '',
    kind: fact ? entry.kind : 'effect',
    story: words.story,
    details: words.details,
    secret: gm !== null && gm.visibility !== 'public',
    amended: Boolean(fact && entry.amended),
    picture: picture && (() => world.history.blob(picture.image)),
  }
}

/** The pool chart's lines. Each ends at the sorcerer's closing figure, even if a secret moved the pool. */
function poolTraces(then: World, viewer: Viewer, seen: SeenEntry[]): PoolTrace[] {
  const { campaign } = then
  const traces = new Map<string, PoolTrace>()
  const plot = ({ id, name }: Who, { current, max, unit }: Pool, gained = 0): void => {
    const trace = traces.get(id) ?? { name, unit, max, points: [current - gained] }
    traces.set(id, trace)
    trace.max = Math.max(trace.max, max)
    if (trace.points.at(-1) !== current) trace.points.push(current)
  }
  for (const one of seen) {
    for (const { character, pool, gained, gauge } of downtimeIn(one)?.returns ?? [])
      if (pool && !gauge) plot(character, pool, gained)
    if (one.who && one.pool && !one.entry.struck) plot(one.who, one.pool, one.pool.change)
  }
  for (const sorcerer of allSorcerers(campaign)) {
    const who =
      traces.has(sorcerer.id) && passes(campaign, viewer, 'pool', sorcerer) && whoIs(campaign, viewer, sorcerer.id)
    const pool = gameOf(then, sorcerer.system).pool?.(sorcerer.sheet)
    if (who && pool) plot(who, pool)
  }
  const place = (id: string): number => campaign.characters[id]?.order ?? 0
  return [...traces]
    .sort(([a], [b]) => place(a) - place(b))
    .flatMap(([, trace]) => (trace.points.length > 1 ? trace : []))
}

/** Whether an entry is all numbers, even in its first sentence. */
function isArithmetic(entry: Entry): boolean {
  const type = coreFact(entry)?.type
  return type ? ['roll', 'bookkeeping', 'edited', 'timer-changed', 'pool'].includes(type) : entry.kind === 'roll'
}

/** The entry as the viewer sees it, if at all. One with no words is dropped here, so that it cannot split downtime. */
function logged(world: World, viewer: Viewer, entry: Entry): SeenEntry[] {
  const seen = coreFact(entry)?.type !== 'session-ended' && seeEntry(world, viewer, entry)
  return seen && (viewer === 'gm' || wordsFor(world, seen)) ? [seen] : []
}

/** The end of a viewer's log, oldest first. Downtime is not counted, since a secret may have split it. */
export function latestLines(world: World, viewer: Viewer, most: number, wanted: (entry: Entry) => boolean): LogLine[] {
  const readable: SeenEntry[] = []
  let counted = 0
  for (const seen of world.history.search({}).flatMap((entry) => (wanted(entry) ? logged(world, viewer, entry) : []))) {
    readable.push(seen)
    if (!downtimeIn(seen) && coreFact(seen.entry)?.type !== 'timer-ended' && ++counted === most) break
  }
  return mergeDowntime(world, readable.reverse())
    .slice(-most)
    .flatMap((one) => logLine(world, viewer, one))
}

export function sessionChapter(world: World, number: number, viewer: Viewer, story = false): Chapter {
  const { campaign } = world
  let end: SessionEnd | undefined
  const readable: SeenEntry[] = []
  for (const entry of world.history.session(number)) {
    const fact = coreFact(entry)
    if (fact?.type === 'session-ended') end = fact
    if (story && (entry.struck || isArithmetic(entry))) continue
    readable.push(...logged(world, viewer, entry))
  }
  const seen = mergeDowntime(world, readable)
  const lines = seen.flatMap((one) => logLine(world, viewer, one))
  const then = end ? worldAt(world, end.state) : world
  const [from, to] = [lines[0]?.when, momentWords(campaign.calendar, then.campaign.clock.minute)]
  return {
    session: number,
    title: sessionTitle(campaign, number),
    span: from && from !== to ? `${from} to ${to}` : to,
    lines,
    standing: closingStatus(then, viewer),
    burning: runningTimers(then, viewer),
    pools: poolTraces(then, viewer, seen),
  }
}
