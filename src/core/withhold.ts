// What the GM makes secret after the fact must not stay in sight by some other way.
import type { SessionEnd } from './facts'
import type { Timer } from './timer'
import { plain, revise, type Turn } from './turn'

/** Changes how things stood at the end of each past session, which its log goes on showing. */
export function reviseSessionEnds(turn: Turn, change: (state: SessionEnd['state']) => void): void {
  for (const onFile of turn.history.search({ kind: 'session' }, turn.campaign.clock.session)) {
    const fact = (turn.entries.get(onFile.id) ?? onFile).fact as SessionEnd
    const state = plain(fact.state)
    change(state)
    if (JSON.stringify(state) !== JSON.stringify(fact.state)) revise(turn, onFile.id).fact = { ...fact, state }
  }
}

/** Makes a timer no more open in any past session than it is now. */
export function withholdTimer(turn: Turn, { id, entry, visibility, effect }: Timer): void {
  reviseSessionEnds(turn, ({ timers }) => {
    for (const then of Object.values(timers))
      if (then.id === id && then.entry === entry && then.visibility !== 'gm')
        Object.assign(then, { visibility, effect })
  })
}

/** These entries, and all that the journal has told of them since. */
export function withSequels(turn: Turn, entries: number[]): number[] {
  const sequels = turn.history.sequels(entries)
  return sequels.length === 0 ? entries : [...entries, ...withSequels(turn, sequels)]
}

/** Withholds all that these entries left running or owed. */
export function withholdSequels(turn: Turn, entries: ReadonlySet<number | null>): void {
  const hide = ({ timers }: Pick<SessionEnd['state'], 'timers'>): void => {
    for (const timer of Object.values(timers)) if (entries.has(timer.entry)) timer.visibility = 'gm'
  }
  hide(turn.campaign)
  reviseSessionEnds(turn, hide)
  for (const { entry, data } of Object.values(turn.campaign.owed))
    if (entries.has(entry) && data instanceof Object && 'visibility' in data) data.visibility = 'gm'
}
