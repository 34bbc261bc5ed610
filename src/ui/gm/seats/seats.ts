import type { CampaignView, GmSeats, Verdict } from '../../../host/contract'
import { announce } from '../dialogs/notices.svelte'
import { handleRefusal, host, request } from '../host.svelte'
import { noteCommit } from '../input/presses'
import { people } from '../people/people.svelte'

const NONE: GmSeats = { origins: null, given: [], proposals: [], unread: [] }

export const seats = (): GmSeats => host.screen?.seats ?? NONE

export function playersCharacters(): CampaignView['characters'] {
  return people.all.filter(({ role }) => role === 'player')
}

export function nameOf(character: string): string {
  return people.byId.get(character)?.name ?? 'Someone'
}

/** Sends the GM's verdict on a proposal. Returns null if it was refused. */
export async function answer(proposal: string, verdict: Verdict): Promise<true | null> {
  noteCommit()
  const answered = await request('answerProposal', proposal, verdict)
  if (answered.ok && answered.value) announce(answered.value)
  if (answered.ok) return true
  const before = verdict as { allow?: object; careful?: boolean }
  return handleRefusal(answered, (allow, careful) => {
    const allowed = { allow: { ...before.allow, ...allow }, careful: careful && before.careful !== false }
    return answer(proposal, { ...verdict, ...allowed } as Verdict)
  })
}
