import type { Chapter, Log, LogLine, StatusLine } from '../../core/logs/log'
import { oneLine } from './typed-text'

export const EDITION = { gm: "GM's edition", players: "Players' edition" }
export const GM_WARNING = `${EDITION.gm}: holds secrets, not for players`

/** Entries that share a time and a round. The label may be empty. */
export interface Moment {
  label: string
  lines: LogLine[]
}

/** The title is empty for what happens before any scene. */
interface Scene {
  title: string
  moments: Moment[]
}

/** A chapter as every prose format lays it out. */
export interface Section {
  /** Empty where it would only repeat the log's title. */
  title: string
  span: string
  scenes: Scene[]
  closing: { title: string; rows: StatusLine[] }[]
  chapter: Chapter
}

/** Whether a line says only that a scene begins or ends, where a heading shows it. */
function repeatsHeading({ kind, scene, story }: LogLine, next: LogLine | undefined): boolean {
  if (kind !== 'time' || !scene) return false
  return story.startsWith('Scene: ') || (story.startsWith('The scene ends') && Boolean(next) && next?.scene !== scene)
}

function scenesOf(lines: LogLine[]): Scene[] {
  const scenes: Scene[] = []
  let moments: Moment[] = []
  let moment: LogLine[] = []
  let last: LogLine | undefined
  for (const [index, line] of lines.entries()) {
    const before = lines[index - 1]
    if (line.scene !== before?.scene) {
      const unnamed = before?.kind === 'star' ? 'From the start' : 'Between scenes'
      scenes.push({ title: oneLine(line.scene) || (before ? unnamed : ''), moments: (moments = []) })
    }
    if (repeatsHeading(line, lines[index + 1])) continue
    if (moments.length === 0 || line.when !== last?.when || line.round !== last.round) {
      const isNextRound = moments.length > 0 && line.when === last?.when && line.round !== null
      const label = [isNextRound ? '' : oneLine(line.when), line.round === null ? '' : `Round ${line.round}`]
        .filter(Boolean)
        .join(' · ')
      moments.push({ label, lines: (moment = []) })
    }
    moment.push(line)
    last = line
  }
  return scenes.filter(({ moments }) => moments.length > 0)
}

export function outline(log: Log): Iterable<Section> {
  return Iterator.from(log.chapters).map((chapter) => ({
    title: chapter.title === log.title ? '' : oneLine(chapter.title),
    span: oneLine(chapter.span),
    scenes: scenesOf(chapter.lines),
    closing: [
      { title: 'Where everyone stands', rows: chapter.standing },
      { title: 'Still burning', rows: chapter.burning },
    ].filter(({ rows }) => rows.length > 0),
    chapter,
  }))
}

/** An entry's labels: "secret", "amended", both or neither. */
export function flagsOf({ secret, amended }: LogLine): string {
  if (secret) return amended ? 'secret, amended' : 'secret'
  return amended ? 'amended' : ''
}
