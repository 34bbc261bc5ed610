// What an outcome leaves owed: a roll on a table, or a Mark.
import { applyRow } from '../../core/effects/apply'
import { splitEffects } from '../../core/effects/read'
import * as field from '../../core/fields'
import { command } from '../../core/game/action'
import type { World } from '../../core/game/game'
import type { Owed } from '../../core/owed/owed'
import { refuse } from '../../core/refusal'
import { pickRow, rollRow } from '../../core/tables/draw'
import { LIMITS } from '../../core/words'
import type { Due } from './facts'
import { marksOf } from './fit-sheet'
import { entryOf, owe, record, settle, sorcererOf } from './kit'
import { gameIn } from './library'
import { MOST } from './words'

const ownerFields = {
  owed: field.id.optional().describe('From the owed tray; otherwise give a sorcerer'),
  sorcerer: field.id.optional(),
  visibility: field.openOrSecret.optional(),
}
const refuseNoOwner = (): never => refuse('invalid', '"owed" or "sorcerer" is missing: say whose it is.')

const consequence = command(
  'homebrew.consequence',
  'Roll on a game’s table',
  {
    ...ownerFields,
    table: field.id.optional().describe('One of the game’s, where nothing is owed'),
    result: field.whole(1, 9_999).optional().describe('Picked, or rolled by hand'),
    text: field.text.optional().describe('The GM’s own, in place of the table’s'),
  },
  (tx, given) => {
    const row = given.owed ? settle(tx, 'table', given.owed) : null
    const { id: sorcerer, sheet } = sorcererOf(tx, row?.sorcerer ?? given.sorcerer ?? refuseNoOwner())
    const game = gameIn(tx, sheet.game)
    const table = game.tables.find(({ id }) => id === (given.table ?? row?.data.table))
    const missing = (): never =>
      refuse('not-found', `"table" must be a table that ${game.name} has. Or give your own "text".`)
    const draw = (from = table ?? missing()): { result: number; text: string } =>
      given.result === undefined ? rollRow(tx, from) : pickRow(from, given.result)
    const { result, text: written } = given.text ? { result: null, text: given.text } : draw()
    const [story, mark] = splitEffects(written).story.split(/(?:^|\s)Mark:\s*/)
    const text = story || mark || written
    const { id: cause } = record(tx, {
      kind: 'consequence',
      character: sorcerer,
      cause: row?.cause,
      visibility: given.visibility,
      personal: true,
      fact: { type: 'consequence', table: table?.name ?? row?.data.name ?? 'A consequence', result, text },
    })
    applyRow(tx, written, { characters: [sorcerer], cause })
    if (mark !== undefined)
      owe(tx, { sorcerer, cause, required: true, data: { type: 'mark', suggestion: mark.slice(0, LIMITS.name) } })
    return { result, text }
  },
)

const mark = command('homebrew.mark', 'Give a Mark', { ...ownerFields, text: field.name }, (tx, given) => {
  const { text, visibility } = given
  const row = given.owed ? settle(tx, 'mark', given.owed) : null
  const { id: character, sheet } = sorcererOf(tx, row?.sorcerer ?? given.sorcerer ?? refuseNoOwner())
  if (sheet.marks.length >= MOST.marks) refuse('limit', `A sorcerer bears at most ${MOST.marks} Marks.`)
  const entry = record(tx, {
    kind: 'mark',
    character,
    cause: row?.cause,
    visibility,
    personal: !row,
    fact: { type: 'mark', text },
  })
  const id = tx.newId()
  sheet.marks.push({ id, text, cause: entry.id, visibility: null })
  return { id }
})

const unmark = command('homebrew.unmark', 'Lift a Mark', { sorcerer: field.id, mark: field.id }, (tx, given) => {
  const { id: character, name, sheet } = sorcererOf(tx, given.sorcerer)
  const place = sheet.marks.findIndex(({ id }) => id === given.mark)
  const [removed] = marksOf(tx, sheet).some(({ id }) => id === given.mark) ? sheet.marks.splice(place, 1) : []
  if (!removed) refuse('not-found', `"mark" names "${given.mark}", which ${name} does not bear.`)
  // Removing a Mark is as secret as giving it was.
  const { text, cause, visibility } = removed
  record(tx, { kind: 'mark', character, cause, visibility, fact: { type: 'unmarked', text, mark: removed, place } })
})

export function owedWords(world: World, { cause, data }: Owed): { label: string; reason: string } {
  const due = data as Due
  const reason = entryOf(world, cause, 'cast')?.fact.title ?? entryOf(world, cause, 'consequence')?.fact.table ?? ''
  return { label: due.type === 'table' ? due.name : 'A Mark', reason }
}

export const CONSEQUENCE_COMMANDS = [consequence, mark, unmark]
