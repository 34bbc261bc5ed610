import { momentWords } from '../time/calendar'
import { lookUp, sessionTitle, type Sorcerer } from '../campaign'
import type { Audience, Entry, Pool, Words } from '../entry'
import type { CoreFact, Downtime, SessionEnd } from '../facts'
import type { World } from '../game'
import type { Chapter, LogLine, PoolTrace } from '../log'
import { mayKnowPool, tell, visibilityNow } from '../telling'
import { burningIn, standingOf, worldAt } from './standing'

function coreFact(entry: Entry | undefined): CoreFact | null {
  return entry?.system === null ? (entry.fact as CoreFact) : null
}

/**
 * Downtime that only timers interrupt becomes one line. Otherwise a skip that stopped for a secret would show the
 * players where it stopped.
 */
function mergeDowntime(entries: Iterable<Entry>): Entry[] {
  const merged: Entry[] = []
  let open: Downtime | null = null
  for (const entry of entries) {
    const fact = coreFact(entry)
    if (fact?.type === 'downtime' && open?.to === fact.from) {
      open.to = fact.to
      for (const later of fact.returns) {
        const earlier = open.returns.find(({ sorcerer }) => sorcerer === later.sorcerer)
        if (earlier) Object.assign(earlier, { gained: earlier.gained + later.gained, pool: later.pool })
        else open.returns.push(later)
      }
      continue
    }
    if (fact?.type === 'downtime') open = fact
    else if (fact?.type !== 'timer-ended') open = null
    merged.push(entry)
  }
  return merged
}

function logLine({ campaign }: World, entry: Entry, words: Words, audience: Audience): LogLine {
  const visibility = visibilityNow(campaign, entry)
  const veiled = audience === 'players' && visibility === 'effect'
  return {
    when: momentWords(campaign.calendar, entry.at),
    scene: entry.scene,
    round: entry.round,
    who: veiled ? '' : (lookUp(campaign.sorcerers, entry.sorcerer)?.name ?? ''),
    kind: veiled ? 'effect' : entry.kind,
    story: words.story,
    details: words.details,
    secret: audience === 'gm' && visibility !== 'public',
    amended: !veiled && Boolean(entry.amended),
  }
}

function poolTraces({ campaign }: World, entries: Entry[], audience: Audience): PoolTrace[] {
  const traces = new Map<Sorcerer, PoolTrace>()
  const plot = (id: string | null, { current, max, unit }: Pool, gained = 0): void => {
    const sorcerer = lookUp(campaign.sorcerers, id)
    if (!sorcerer || !mayKnowPool(campaign, sorcerer, audience)) return
    const trace = traces.get(sorcerer) ?? { name: sorcerer.name, unit, max, points: [current - gained] }
    traces.set(sorcerer, trace)
    trace.max = Math.max(trace.max, max)
    if (trace.points.at(-1) !== current) trace.points.push(current)
  }
  for (const entry of entries) {
    const fact = coreFact(entry)
    if (fact?.type === 'downtime') {
      for (const back of fact.returns)
        if (audience === 'gm' || !back.secret) plot(back.sorcerer, back.pool, back.gained)
    } else if (entry.pool && (audience === 'gm' || entry.visibility === 'public'))
      plot(entry.sorcerer, entry.pool, entry.pool.change)
  }
  return [...traces]
    .sort(([a], [b]) => a.order - b.order)
    .flatMap(([, trace]) => (trace.points.length > 1 ? [trace] : []))
}

export function sessionChapter(world: World, number: number, audience: Audience): Chapter {
  const { campaign } = world
  let end: SessionEnd | undefined
  const readable = Iterator.from(world.history.session(number)).filter((entry) => {
    const fact = coreFact(entry)
    if (fact?.type !== 'session-ended') return audience === 'gm' || visibilityNow(campaign, entry) !== 'gm'
    end = fact
    return false
  })
  const entries = mergeDowntime(readable)
  const lines = entries.flatMap((entry) => {
    const fact = coreFact(entry)
    if (fact?.type === 'downtime')
      fact.returns.sort(
        (a, b) => (campaign.sorcerers[a.sorcerer]?.order ?? 0) - (campaign.sorcerers[b.sorcerer]?.order ?? 0),
      )
    const words = tell(world, entry, audience)
    return words ? [logLine(world, entry, words, audience)] : []
  })
  const then = end ? worldAt(world, end.state) : world
  const [from, to] = [lines[0]?.when, momentWords(campaign.calendar, then.campaign.clock.minute)]
  return {
    session: number,
    title: sessionTitle(campaign, number),
    span: from && from !== to ? `${from} to ${to}` : to,
    lines,
    standing: standingOf(then, audience),
    burning: burningIn(then, audience),
    pools: poolTraces(world, entries, audience),
  }
}
