// Which window goes on which monitor.
import type { Display, Rectangle, Size } from 'electron'

export type Monitor = Pick<Display, 'id' | 'label' | 'bounds' | 'workArea'>

/** How to know a monitor again. Its id may change when it is replugged, and its label may be empty or shared. */
interface MonitorTraits extends Size {
  id: number
  label: string
  /** The ids of monitors with the same label that were plugged in with it, and so are not it. */
  twins: number[]
}

/** Where the GM wants the player display. A monitor is still wanted while it is unplugged. */
export type Wanted = 'closed' | 'window' | MonitorTraits

export interface Layout {
  players: 'closed' | 'window' | Monitor
  /** New bounds, if the GM's window has to move. */
  gm: 'stays' | 'hides' | Rectangle
}

/** A maximized window's invisible border hangs this far over the next monitor, at most. */
const BORDER = 16

function overlap(a: Rectangle, b: Rectangle): number {
  const width = Math.min(a.x + a.width, b.x + b.width) - Math.max(a.x, b.x)
  const height = Math.min(a.y + a.height, b.y + b.height) - Math.max(a.y, b.y)
  return Math.max(0, width) * Math.max(0, height)
}

/** The monitor that shows most of a window, if any shows it. */
export function holderOf(window: Rectangle, monitors: Monitor[]): Monitor | undefined {
  const showing = monitors.filter(({ bounds }) => overlap(window, bounds) > 0)
  return showing.sort((a, b) => overlap(window, b.bounds) - overlap(window, a.bounds))[0]
}

/** Centered, and shrunk if it is too large. */
export function centeredOn({ workArea }: Monitor, size: Size): Rectangle {
  const width = Math.min(size.width, workArea.width)
  const height = Math.min(size.height, workArea.height)
  const x = workArea.x + Math.floor((workArea.width - width) / 2)
  const y = workArea.y + Math.floor((workArea.height - height) / 2)
  return { x, y, width, height }
}

export function traitsOf({ id, label, bounds: { width, height } }: Monitor, monitors: Monitor[]): Wanted {
  const twins = monitors.filter((other) => other.label === label && other.id !== id).map((twin) => twin.id)
  return { id, label, width, height, twins }
}

function recognize(wanted: MonitorTraits, monitors: Monitor[]): Monitor | undefined {
  const named = monitors.filter(({ label }) => label === wanted.label)
  const strangers = named.filter(({ id }) => !wanted.twins.includes(id))
  const isSameSize = ({ bounds }: Monitor): boolean => bounds.width === wanted.width && bounds.height === wanted.height
  return (
    named.find(({ id }) => id === wanted.id) ?? strangers.find(isSameSize) ?? (wanted.label ? strangers[0] : undefined)
  )
}

/** The monitor for "the other one": the one already wanted if it is free, and else the largest. */
export function otherMonitor(wanted: Wanted, monitors: Monitor[], gm: Rectangle): Monitor | undefined {
  const free = monitors.filter((monitor) => monitor !== holderOf(gm, monitors))
  const largest = free.toSorted((a, b) => b.bounds.width * b.bounds.height - a.bounds.width * a.bounds.height)[0]
  return (typeof wanted === 'object' ? recognize(wanted, free) : undefined) ?? largest
}

/**
 * Answers start-up and every change of monitors. `playersWatch` says that the GM's own monitor may just have gone, with
 * the table still looking at theirs: the system is about to put the GM's window there.
 */
export function layOut(wanted: Wanted, monitors: Monitor[], gm: Rectangle, playersWatch: boolean): Layout {
  const theirs = typeof wanted === 'object' ? recognize(wanted, monitors) : undefined
  const ours = monitors.filter((monitor) => monitor !== theirs)
  const gmMonitor = holderOf(gm, ours) ?? ours[0]
  if (theirs && !gmMonitor) {
    if (playersWatch) return { players: theirs, gm: 'hides' }
    return { players: 'closed', gm: holderOf(gm, monitors) ? 'stays' : centeredOn(theirs, gm) }
  }
  const inner = { x: gm.x + BORDER, y: gm.y + BORDER, width: gm.width - 2 * BORDER, height: gm.height - 2 * BORDER }
  const mustMove = !holderOf(gm, ours) || (theirs && overlap(inner, theirs.bounds) > 0)
  return {
    players: typeof wanted === 'object' ? (theirs ?? 'closed') : wanted,
    gm: gmMonitor && mustMove ? centeredOn(gmMonitor, gm) : 'stays',
  }
}
