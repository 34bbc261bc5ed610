// For the kinds that need no preview. Each file is an undo step of its own, and replaces its older copy.
import { LIMITS } from '../../../core/words'
import type { AnyCommand } from '../../../host/games/rulebook'
import { notify } from '../dialogs/notices.svelte'
import { act, host } from '../host.svelte'

export interface Outcome {
  text: string
  refused?: boolean
}

export const refusal = (text: string): Outcome => ({ text, refused: true })

const REFUSALS_TOLD = 3

export function tell(outcomes: Outcome[]): void {
  const { kept = [], refused = [] } = Object.groupBy(outcomes, (one) => (one.refused ? 'refused' : 'kept'))
  const told = refused.slice(0, REFUSALS_TOLD).map(({ text }) => text)
  if (refused.length > told.length) told.push(`${refused.length - told.length} more are left out.`)
  if (kept.length > 0) notify(kept.map(({ text }) => text).join(' '))
  if (told.length > 0) notify(told.join(' '), 'refusal')
}

export interface Arrival {
  name: string
  /** Only a file can be a newer copy: two things that were pasted may well get one name. */
  isFile: boolean
  /** The command that keeps it under this id, or why there is none. */
  read(name: string, id: string | undefined): Promise<AnyCommand | string>
}

/** `first` hears of the first that is kept, while the rest are still to come. */
export async function keepEach(
  kind: 'notes' | 'pictures',
  arrivals: Arrival[],
  first?: (id: string) => void,
): Promise<Outcome[]> {
  const ids: string[] = []

  async function keep({ name: given, isFile, read }: Arrival): Promise<Outcome> {
    const name = given.normalize().replace(/\s+/g, ' ').slice(0, LIMITS.name).trim()
    const held: { id: string; name: string }[] = host.campaign[kind]
    // Two of one name in one drop are from two folders, and neither is the other's newer copy.
    const older = isFile ? held.find((one) => one.name === name && !ids.includes(one.id)) : undefined
    if (!older && held.length >= LIMITS[kind])
      return refusal(`${name} is left out: a campaign keeps at most ${LIMITS[kind]} ${kind}.`)
    const command = await read(name, older?.id)
    if (typeof command === 'string') return refusal(command)
    const answer = await act(command, false)
    if (!answer.ok) return refusal(`${name} is left out. ${answer.error.message}`)
    const { id } = answer.value.result as { id: string }
    if (ids.push(id) === 1) first?.(id)
    return { text: older ? `${name} replaces its older copy. Undo brings that back.` : `${name} is kept.` }
  }

  const outcomes: Outcome[] = []
  for (const arrival of arrivals) outcomes.push(await keep(arrival))
  if (ids.length <= 2) return outcomes
  return [{ text: `${ids.length} ${kind} are kept.` }, ...outcomes.filter(({ refused }) => refused)]
}
