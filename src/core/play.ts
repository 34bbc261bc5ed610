import { createDraft, finishDraft } from 'immer'
import type { Command } from './action'
import { lookUp, type Campaign } from './campaign'
import type { Roller } from './dice/dice'
import type { Entry } from './entry'
import type { World } from './game'
import { refuse } from './refusal'
import { slipsIn } from './slips'
import { noteUnnamed } from './telling'
import { plain, type Turn } from './turn'

export interface Context {
  roll: Roller
  newId(): string
  /** Stop, rather than warn afterward, before players are shown a hidden sorcerer's name. */
  careful?: boolean
}

export interface Played {
  campaign: Campaign
  /** New and revised. */
  entries: Entry[]
  images: Map<string, string>
  warnings: string[]
  result: unknown
}

/** Ties each timer and debt that a command began to the entry that tells of it. */
function tieToEntry({ campaign, before, entries, history }: Turn): void {
  // What falls due as time passes follows from no entry.
  if (campaign.clock.minute !== before.clock.minute) return
  const begun = [
    ...Object.keys(campaign.timers).flatMap((id) => (lookUp(before.timers, id) ? [] : (campaign.timers[id] ?? []))),
    ...Object.keys(campaign.owed).flatMap((id) => (lookUp(before.owed, id) ? [] : (campaign.owed[id] ?? []))),
  ]
  if (begun.length === 0) return
  const written = [...entries.values()].filter(({ id }) => id > history.lastId())
  const entry = written.findLast(({ kind }) => kind === 'cast') ?? written[0]
  for (const one of begun) one.entry = entry?.id ?? null
}

/** The rules as a pure function. Committing and previewing both call it, so the two cannot differ. */
export function play(world: World, command: Command, input: unknown, context: Context): Played {
  const draft = createDraft(world.campaign)
  const { roll, newId } = context
  const turn: Turn = {
    ...world,
    campaign: draft,
    before: world.campaign,
    roll,
    newId,
    entries: new Map(),
    images: new Map(),
    warnings: [],
  }
  const result = plain(command.run(turn, input))
  tieToEntry(turn)
  const entries = plain([...turn.entries.values()])
  const campaign = finishDraft(draft)

  const lastId = world.history.lastId()
  const written = entries.filter(({ id }) => id > lastId)
  const bearer = written.find(({ kind }) => kind === 'cast') ?? written[0]
  if (bearer && turn.warnings.length > 0) bearer.warnings = turn.warnings

  const after = { ...world, campaign }
  for (const entry of written) if (entry.visibility === 'public') noteUnnamed(after, entry)
  const slips = slipsIn(after, world.campaign, entries)
  if (context.careful && slips.length > 0) refuse('names-secret', slips.join(' '))
  return { campaign, entries, images: turn.images, warnings: [...turn.warnings, ...slips], result }
}
