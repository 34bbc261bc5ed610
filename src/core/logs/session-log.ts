import { allSorcerers, sessionTitle } from '../campaign/campaign'
import { worldAt } from '../campaign/past-world'
import { gameOf, type World } from '../game/game'
import type { Words } from '../game/wording'
import type { Entry, Pool } from '../journal/entry'
import type { SeenCoreFact, SeenEvents, SessionEnd } from '../journal/facts'
import { coreFact, gmWords, sceneName, seeEntry, wordsFor, type SeenEntry } from '../journal/reading'
import { pictureIn } from '../pictures/shown'
import { passes, whoIs, type Viewer } from '../secrecy/project'
import type { Who } from '../secrecy/readers'
import { momentWords } from '../time/minutes'
import { runningTimers, closingStatus } from './closing'
import type { Chapter, LogLine, PoolTrace } from './log'
import { foldBlows, isStory, saysNothing, type Told } from './story'

interface Logged extends SeenEntry {
  starred: boolean
  /** Kept from finding out that it has any, until a merge outdates them. */
  words?: Words | undefined
}

type SeenDowntime = Extract<SeenCoreFact, { type: 'downtime' }>

function downtimeIn({ entry, fact }: SeenEntry): SeenDowntime | undefined {
  return coreFact(entry)?.type === 'downtime' ? (fact as SeenDowntime) : undefined
}

/**
 * Downtime that only timers interrupt becomes one line. Otherwise a skip that stopped for a secret would show the
 * players where it stopped.
 */
function mergeDowntime({ campaign }: World, seen: Logged[]): Logged[] {
  let open: SeenDowntime | undefined
  let head: Logged | undefined
  const passed = new Map<Logged, Logged[]>()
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
    if (head) Object.assign(head, { starred: head.starred || one.starred, words: undefined })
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
  return arrivalsLast(kept).flatMap((one) => [one, ...mergeEvents(one, passed.get(one) ?? [])])
}

/** What timers bring during some downtime is told first, and the downtime then at its end, so time never runs back. */
function arrivalsLast(seen: Logged[]): Logged[] {
  for (const [index, one] of seen.entries()) {
    const [before, { entry }] = [seen[index - 1], one]
    const to = before && downtimeIn(before)?.to
    if (!before || to === undefined || entry.at >= to) continue
    if (entry.cause === null && coreFact(entry)?.type !== 'timer-ended') continue
    before.entry = { ...before.entry, at: to }
    seen.splice(index - 1, 2, one, before)
  }
  return seen
}

/** The events of some downtime come straight after it: one line of the public ones, and one of the hidden. */
function mergeEvents(downtime: SeenEntry, lines: Logged[]): Logged[] {
  const groups = Map.groupBy(lines, ({ entry }) => entry.visibility === 'gm')
  return [...groups.values()].flatMap((group) =>
    group.slice(0, 1).map((first) => ({
      ...first,
      entry: { ...first.entry, at: downtime.entry.at },
      starred: group.some(({ starred }) => starred),
      words: undefined,
      fact: { type: 'events', events: group.flatMap(({ fact }) => (fact as SeenEvents).events) },
    })),
  )
}

function tell(world: World, viewer: Viewer, seen: Logged): Told<Logged> | [] {
  const { entry, fact, who } = seen
  const gm = viewer === 'gm' ? gmWords(world, entry, seen) : null
  const words = gm ?? seen.words ?? wordsFor(world, seen)
  if (!words) return []
  const picture = pictureIn(world, viewer, entry)
  const line = {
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
  return { seen, line }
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

/** The entry as the viewer sees it, if at all. One with no words is dropped here, so that it cannot split downtime. */
function logged(world: World, viewer: Viewer, entry: Entry, story = false): Logged[] {
  const starred = world.campaign.sessions[entry.session]?.stars?.includes(entry.id) ?? false
  if (story && (entry.struck || !(starred || isStory(entry)))) return []
  if (coreFact(entry)?.type === 'session-ended' || (viewer !== 'gm' && saysNothing(entry))) return []
  const seen = seeEntry(world, viewer, entry)
  const words = seen && (viewer === 'gm' ? undefined : wordsFor(world, seen))
  return seen && words !== null ? [Object.assign(seen, { starred, words })] : []
}

/** The end of a viewer's log, oldest first. Downtime is not counted, since a secret may have split it. */
export function latestLines(world: World, viewer: Viewer, most: number, wanted: (entry: Entry) => boolean): LogLine[] {
  const readable: Logged[] = []
  let counted = 0
  for (const seen of world.history.search({}).flatMap((entry) => (wanted(entry) ? logged(world, viewer, entry) : []))) {
    readable.push(seen)
    if (!downtimeIn(seen) && coreFact(seen.entry)?.type !== 'timer-ended' && ++counted === most) break
  }
  return mergeDowntime(world, readable.reverse())
    .slice(-most)
    .flatMap((one) => tell(world, viewer, one))
    .map(({ line }) => line)
}

const RECAP_LINES = 8
/** Enough entries to hold its last lines whole, however long the session. */
const RECAP_ENTRIES = 200
const UPKEEP = ['scene-ended', 'timer-ended', 'recovered']

/** For the GM: what they wrote of a session, its stars, and how its story ended. */
export function sessionRecap(
  world: World,
  session: number,
): { summary: string; nextTime: string; stars: LogLine[]; lines: LogLine[] } {
  const { summary = '', nextTime = '', stars = [] } = world.campaign.sessions[session] ?? {}
  const story = (entries: Entry[]): Told[] => {
    const seen = entries.sort((a, b) => a.id - b.id).flatMap((entry) => logged(world, 'gm', entry, true))
    const told = mergeDowntime(world, seen).flatMap((one) => tell(world, 'gm', one))
    // A picture is a function, which cannot be sent to the page.
    for (const { line } of told) delete line.picture
    return told
  }
  const latest = world.history
    .search({ session })
    .filter(({ id, kind, fact }) => !stars.includes(id) && kind !== 'sheet' && !UPKEEP.includes(fact.type))
    .take(RECAP_ENTRIES)
  const told = story(latest.toArray())
  // A fight's end parts its blows from the next fight's, and so is left out only afterward.
  const ends = told.flatMap(({ seen, line }) => (seen.entry.fact.type === 'fight-ended' ? line : []))
  return {
    summary,
    nextTime,
    stars: story(stars.flatMap((id) => world.history.entry(id) ?? [])).map(({ line }) => line),
    lines: foldBlows(told)
      .filter((line) => !ends.includes(line))
      .slice(-RECAP_LINES),
  }
}

/** What a session's log begins with. These lines are outside its time. */
function leadOf({ campaign }: World, viewer: Viewer, number: number, stars: LogLine[]): LogLine[] {
  const { summary, nextTime } = campaign.sessions[number] ?? {}
  const plain = { when: '', scene: '', round: null, who: '', details: [], secret: false, amended: false }
  return [
    ...(summary ? [{ ...plain, kind: 'summary', story: summary }] : []),
    ...(nextTime && viewer === 'gm'
      ? [{ ...plain, kind: 'summary', story: `Next time: ${nextTime}`, secret: true }]
      : []),
    ...stars.map(({ who, story, secret }) => ({ ...plain, scene: 'Highlights', kind: 'star', who, story, secret })),
  ]
}

export function sessionChapter(world: World, number: number, viewer: Viewer, story = false): Chapter {
  const { campaign } = world
  let end: SessionEnd | undefined
  const readable: Logged[] = []
  for (const entry of world.history.session(number)) {
    const fact = coreFact(entry)
    if (fact?.type === 'session-ended') end = fact
    readable.push(...logged(world, viewer, entry, story))
  }
  const start = readable[0]?.entry.at
  const seen = mergeDowntime(world, readable)
  const told = seen.flatMap((one) => tell(world, viewer, one))
  const lines = story ? foldBlows(told) : told.map(({ line }) => line)
  const stars = story ? told.flatMap(({ seen, line }) => (seen.starred ? line : [])) : []
  const then = end ? worldAt(world, end.state) : world
  const [from, to] = [
    start !== undefined && momentWords(campaign.calendar, start),
    momentWords(campaign.calendar, then.campaign.clock.minute),
  ]
  return {
    session: number,
    title: sessionTitle(campaign, number),
    span: from && from !== to ? `${from} to ${to}` : to,
    lines: [...leadOf(world, viewer, number, stars), ...lines],
    standing: closingStatus(then, viewer),
    burning: runningTimers(then, viewer),
    pools: poolTraces(then, viewer, seen),
  }
}
