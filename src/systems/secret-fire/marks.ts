import * as z from 'zod'
import { lookUp, deepCopy } from '../../core/campaign/campaign'
import { reviseSnapshots } from '../../core/campaign/past-world'
import type { Sorcerer } from '../../core/characters/character'
import { splitEffects } from '../../core/effects/read'
import * as field from '../../core/fields'
import { command } from '../../core/game/action'
import type { Transaction } from '../../core/game/game'
import type { Entry } from '../../core/journal/entry'
import { revise } from '../../core/journal/record'
import { strike as strikeEntry } from '../../core/journal/strike'
import { refuse } from '../../core/refusal'
import { chooseVisibility, reassign } from '../../core/secrecy/for-games'
import { capital } from '../../core/words'
import type { Fact } from './facts'
import { record, settle, sorcererOf } from './kit'
import { causeTitle } from './owed'
import { marksOf, MOST_MARKS, type Mark, type Sheet } from './sheet'
import { applyRowEffects } from './tables'

type MarkEntry = Entry<Extract<Fact, { type: 'mark' }>>

/** Puts a Mark on a sheet, in the order of their dates. */
function addMark(tx: Transaction, { name, sheet }: Sorcerer<Sheet>, mark: Mark): void {
  if (marksOf(tx, sheet).some(({ id }) => id === mark.id))
    refuse('taken', `${name} has a Mark with the id "${mark.id}" already. Give a new one, with another id.`)
  if (sheet.marks.length >= MOST_MARKS) refuse('limit', `A sorcerer bears at most ${MOST_MARKS} Marks.`)
  const struck = sheet.marks.find(({ id }) => id === mark.id)
  if (struck) struck.id = tx.newId()
  sheet.marks.splice(sheet.marks.findLastIndex(({ at }) => at <= mark.at) + 1, 0, mark)
}

function addMarkFromEntry(tx: Transaction, sorcerer: Sorcerer<Sheet>, entry: MarkEntry, id = tx.newId()): string {
  const { text, why } = entry.fact
  addMark(tx, sorcerer, { id, text, why, at: entry.at, cause: entry.id, visibility: null })
  return id
}

/** A Mark may end with an effect, as a table's row does. */
function splitMarkText(typed: string): { text: string; effects: string } {
  const { story, effects } = splitEffects(typed)
  return { text: story || capital(effects) || typed, effects }
}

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
  (tx, { visibility, ...given }) => {
    const { text, effects } = splitMarkText(given.text)
    const sorcerer = sorcererOf(tx, given.sorcerer)
    const row = given.owed ? settle(tx, 'mark', given.owed) : null
    const entry = record<MarkEntry['fact']>(tx, {
      kind: 'mark',
      character: sorcerer.id,
      cause: row?.cause,
      visibility,
      personal: row?.sorcerer !== sorcerer.id,
      fact: { type: 'mark', text, why: given.cause ?? (row ? causeTitle(tx, row.cause) : '') },
    })
    applyRowEffects(tx, { title: text, effects }, { characters: [sorcerer.id], cause: entry.id })
    return { id: addMarkFromEntry(tx, sorcerer, entry, given.id), marks: marksOf(tx, sorcerer.sheet).length }
  },
)

/** Replaces a Mark on today's sheet and in each past session's snapshot. Null removes it. */
function replaceMark(tx: Transaction, { id: sorcerer, sheet }: Sorcerer<Sheet>, id: string, now: Mark | null): void {
  const onSheet = (held: Sheet | undefined): void => {
    if (held) held.marks = held.marks.flatMap((then) => (then.id === id ? (deepCopy(now) ?? []) : then))
  }
  onSheet(sheet)
  reviseSnapshots(tx, ({ characters }) => onSheet(lookUp(characters, sorcerer)?.sheet as Sheet | undefined))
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
  (tx, { mark: id, visibility, strike, ...given }) => {
    const from = sorcererOf(tx, given.sorcerer)
    const to = sorcererOf(tx, given.moveTo ?? from.id, 'moveTo')
    const was = marksOf(tx, from.sheet).some((one) => one.id === id) && from.sheet.marks.find((one) => one.id === id)
    if (!was) refuse('not-found', `"mark" names "${id}", which ${from.name} does not bear.`)
    const { text, effects } = given.text ? splitMarkText(given.text) : { text: was.text, effects: '' }
    const { cause: why = was.why } = given
    const entry = was.cause
    if (strike) {
      if (entry === null) replaceMark(tx, from, id, null)
      else strikeEntry(tx, entry)
      return { changes: [`${from.name} no longer bears it.`] }
    }

    const moved = to.id !== from.id
    const now = { ...deepCopy(was), text, why, ...(entry === null && visibility && { visibility }) }
    replaceMark(tx, from, id, moved ? null : now)
    if (moved) addMark(tx, to, now)
    if (entry !== null) {
      Object.assign(revise(tx, entry).fact, { text, why })
      if (moved) reassign(tx, entry, to.id)
      if (visibility) chooseVisibility(tx, entry, visibility)
      // The Mark's timers follow it to its new bearer and text, unless new effects replace them.
      for (const timer of Object.values(tx.campaign.timers).filter(({ cause }) => cause === entry)) {
        if (effects) delete tx.campaign.timers[timer.id]
        else
          Object.assign(timer, { on: [to.id], title: timer.title === capital(was.text) ? capital(text) : timer.title })
      }
      applyRowEffects(tx, { title: text, effects }, { characters: [to.id], cause: entry })
    } else if (effects) refuse('invalid', 'A Mark borne on joining carries no effect. Give the effect as a condition.')
    return { changes: moved ? [`${to.name} bears it in place of ${from.name}.`] : [] }
  },
)

export const MARK_COMMANDS = [mark, editMark]
