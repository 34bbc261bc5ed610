import type { Done } from '../../../host/contract'

interface Notice {
  id: number
  text: string
  tone: 'news' | 'warning' | 'refusal'
}

const SHOWN_AT_ONCE = 3
const SHOWN_FOR_MS = 9_000

class Notices {
  all = $state.raw<Notice[]>([])
  /** For screen readers: what the journal has just gained. */
  spoken = $state('')
  /** The campaign's file, if a scene has ended in it and no other is begun. Clearing the stage is then on offer. */
  sceneEndedIn = $state<string | null>(null)
}
export const notices = new Notices()

let count = 0

export function notify(text: string, tone: Notice['tone'] = 'news'): void {
  const id = ++count
  notices.all = [...notices.all.filter((other) => other.text !== text), { id, text, tone }].slice(-SHOWN_AT_ONCE)
  setTimeout(() => dismiss(id), SHOWN_FOR_MS)
}

export function dismiss(id: number): void {
  if (notices.all.some((notice) => notice.id === id)) notices.all = notices.all.filter((notice) => notice.id !== id)
}

/** After a command: clears what the last one said, and says what this one ended or bent. */
export function announce({ told, warnings }: Done, file: string | null = null): void {
  if (notices.all.length > 0) notices.all = []
  notices.spoken = told.map(({ story }) => story).join(' ')
  const tells = (...types: string[]): boolean => told.some(({ type }) => types.includes(type))
  if (tells('scene-ended')) notices.sceneEndedIn = file
  // Settling what is owed or resting leaves the offer up. An undo tells nothing, and may have taken the end back.
  else if (told.length === 0 || tells('scene', 'character', 'fight-joined')) notices.sceneEndedIn = null
  const timers = told.filter(({ kind, type }) => kind === 'timer' || type === 'events').map(({ story }) => story)
  if (timers.length > 0)
    notify([...timers.slice(0, 4), ...(timers.length > 4 ? ['The journal has the rest.'] : [])].join(' '))
  for (const warning of warnings) notify(warning, 'warning')
}
