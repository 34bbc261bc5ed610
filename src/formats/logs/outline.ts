import type { Chapter, Log, LogLine, Standing } from '../../core/log'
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
  closing: { title: string; rows: Standing[] }[]
  chapter: Chapter
}

function scenesOf(lines: LogLine[]): Scene[] {
  const scenes: Scene[] = []
  let moments: Moment[] = []
  let moment: LogLine[] = []
  let last: LogLine | undefined
  for (const line of lines) {
    const newScene = line.scene !== last?.scene
    if (newScene) scenes.push({ title: oneLine(line.scene) || (last ? 'Between scenes' : ''), moments: (moments = []) })
    if (newScene || line.when !== last?.when || line.round !== last.round) {
      const label = [oneLine(line.when), line.round === null ? '' : `Round ${line.round}`].filter(Boolean).join(' · ')
      moments.push({ label, lines: (moment = []) })
    }
    moment.push(line)
    last = line
  }
  return scenes
}

export function outline(log: Log): Section[] {
  return log.chapters.map((chapter) => ({
    title: log.chapters.length === 1 && chapter.title === log.title ? '' : oneLine(chapter.title),
    span: oneLine(chapter.span),
    scenes: scenesOf(chapter.lines),
    closing: [
      { title: 'Where everyone stands', rows: chapter.standing },
      { title: 'Still burning', rows: chapter.burning },
    ].filter(({ rows }) => rows.length > 0),
    chapter,
  }))
}

/** "secret", "amended", both or nothing. */
export function flagsOf({ secret, amended }: LogLine): string {
  if (secret) return amended ? 'secret, amended' : 'secret'
  return amended ? 'amended' : ''
}
