import * as z from 'zod'
import { command } from '../../core/game/action'
import { lookUp } from '../../core/campaign/campaign'
import type { Entry } from '../../core/campaign/entry'
import * as field from '../../core/fields'
import { refuse } from '../../core/refusal'
import { openOrSecret, usualFor } from '../../core/secrecy'
import { plain, revise, type Turn } from '../../core/journal/record'
import { reviseSessionEnds } from '../../core/journal/showing'
import { settleDue } from './consequences'
import type { Fact } from './facts'
import { sorcererOf, tell } from './kit'
import type { Mark, Sheet } from './sheet'

const mark = command(
  'secret-fire.mark',
  'Give a Mark of the Fire',
  {
    sorcerer: field.id,
    text: field.name,
    cause: field.line.optional().describe('For the GM alone'),
    visibility: field.openOrSecret.optional(),
    id: field.id.optional(),
    owed: field.id.optional().describe('The owed Mark that this is'),
  },
  (turn, given) => {
    const { id: sorcerer, sheet, role } = sorcererOf(turn, given.sorcerer)
    const due = given.owed ? settleDue(turn, given.owed, 'mark').due : null
    const { text, id = turn.newId(), cause = due?.title ?? '' } = given
    if (sheet.marks.some((other) => other.id === id)) refuse('taken', `"id" names "${id}", which another Mark has.`)
    const visibility = given.visibility ?? due?.visibility ?? usualFor(role)
    const entry = tell(turn, { kind: 'mark', sorcerer, visibility, fact: { type: 'mark', text, cause } })
    sheet.marks.push({
      id,
      text,
      cause,
      at: entry.at,
      visibility: openOrSecret(entry.visibility),
      entry: entry.id,
    })
    return { id, marks: sheet.marks.length }
  },
)

/** Past sessions' logs count Marks. `now` is null for one that the sorcerer should never have had. */
function recount(turn: Turn, sorcerer: string, id: string, now: Mark | null): void {
  reviseSessionEnds(turn, ({ sorcerers }) => {
    const sheet = lookUp(sorcerers, sorcerer)?.sheet as Sheet | undefined
    if (sheet) sheet.marks = sheet.marks.flatMap((then) => (then.id === id ? (plain(now) ?? []) : then))
  })
}

const editMark = command(
  'secret-fire.edit-mark',
  'Change a Mark',
  {
    sorcerer: field.id,
    mark: field.id,
    text: field.name.optional(),
    cause: field.line.optional(),
    visibility: field.openOrSecret.optional(),
    moveTo: field.id.optional().describe('The sorcerer who should have had it'),
    strike: z.boolean().default(false),
  },
  (turn, { sorcerer: id, mark: markId, moveTo, strike, ...change }) => {
    const { sheet, name } = sorcererOf(turn, id)
    const index = sheet.marks.findIndex((one) => one.id === markId)
    const [was] = index < 0 ? [] : sheet.marks.splice(index, 1)
    if (!was) refuse('not-found', `"mark" names "${markId}", which ${name} does not bear.`)
    const bearer = sorcererOf(turn, moveTo ?? id, 'moveTo')
    const changed = { ...was, ...change, ...(moveTo && bearer.hidden && { visibility: 'gm' as const }) }
    const marks = bearer.sheet.marks
    if (marks.some((other) => other.id === markId))
      refuse(
        'taken',
        `"moveTo" names ${bearer.name}, who has a Mark "${markId}" too. Strike this one, and give a new one.`,
      )
    const later = bearer.id === id ? index : marks.findIndex(({ at }) => at > changed.at)
    if (!strike) marks.splice(later < 0 ? marks.length : later, 0, changed)

    recount(turn, id, markId, strike || bearer.id !== id ? null : changed)
    if (changed.entry !== null) {
      const entry = revise(turn, changed.entry)
      const { text, cause, visibility } = changed
      Object.assign(entry, {
        sorcerer: bearer.id,
        visibility,
        fact: { type: 'mark', text, cause, removed: strike } satisfies Fact,
      })
      if (bearer.id !== id) delete entry.pool
      if (strike || bearer.id !== id) entry.amended = true
      if (visibility === 'public' && was.visibility === 'gm' && !bearer.hidden) turn.campaign.stage.entry = entry.id
    }
    const moved = strike ? `${name} no longer bears it.` : `${bearer.name} bears it in place of ${name}.`
    return { changes: strike || bearer.id !== id ? [moved] : [] }
  },
)

export const MARK_COMMANDS = [mark, editMark]

/** A Mark is as secret on the panel as its entry is in the journal. */
export function entryShown(turn: Turn, entry: Entry): void {
  const sheet = lookUp(turn.campaign.sorcerers, entry.sorcerer)?.sheet as Sheet | undefined
  const borne = sheet?.marks.find((one) => one.entry === entry.id)
  if (!borne || !entry.sorcerer) return
  borne.visibility = openOrSecret(entry.visibility)
  recount(turn, entry.sorcerer, borne.id, borne)
}
