// Makes a sheet fit its game, when either has changed.
import { lookUp } from '../../core/campaign/campaign'
import type { Transaction, World } from '../../core/game/game'
import { refuse } from '../../core/refusal'
import { chosenVisibility } from '../../core/secrecy/for-games'
import { listed, sameName, type OpenOrSecret } from '../../core/words'
import { knownTo, workingIn, type GameDocument } from './document'
import { numberOf, type Scope } from './evaluate'
import { gameOrPreset } from './library'
import { loseWorking, type Sheet, type SheetForm, type Store } from './sheet'
import { anyOf } from './words'

type Field = GameDocument['sheet'][number]

/** Undefined for a value that the field cannot hold. */
export function validValue({ choices }: Field, value: number | string | undefined): number | string | undefined {
  if (choices.length === 0) return typeof value === 'number' ? value : undefined
  return typeof value === 'string' ? choices.find((choice) => sameName(choice, value)) : undefined
}

export function sheetScope(game: GameDocument, values: Sheet['values']): Scope {
  const known = new Map(game.sheet.map(({ id, name }) => [id, { label: name, value: lookUp(values, id) ?? 0 }]))
  return (name) => known.get(name)
}

/** A sheet's stores, with nothing spent. */
export function storesOf(game: GameDocument, values: Sheet['values']): Store[] {
  const scope = sheetScope(game, values)
  return game.resources.flatMap(({ id, name, kind, max, levels }) =>
    (kind === 'slots' ? levels : [max]).map((formula, nth) => {
      const level = kind === 'slots' ? nth + 1 : null
      const key = level === null ? id : `${id}.${level}`
      return { key, resource: id, name, kind, level, max: Math.max(0, numberOf(formula, scope)), spent: 0 }
    }),
  )
}

type CarriedOver = Pick<Sheet, 'game' | 'values' | 'spells' | 'lost' | 'marks'> & Pick<SheetForm, 'spent'>

/** Builds a sheet for the game, dropping what the game no longer has and giving new fields their starting values. */
export function fitSheet(game: GameDocument, was: CarriedOver): Sheet {
  const values = Object.fromEntries(
    game.sheet.map((one) => [one.id, validValue(one, lookUp(was.values, one.id)) ?? one.choices[0] ?? one.start]),
  )
  const known = new Set(knownTo(game, was).map(({ id }) => id))
  return {
    game: was.game,
    title: game.name,
    emblem: game.emblem,
    values,
    stores: storesOf(game, values).map((one) => ({ ...one, spent: lookUp(was.spent, one.key) ?? 0 })),
    spells: was.spells && game.workings.kind === 'list' ? [...known] : null,
    known: known.size,
    lost: was.lost
      .filter(({ working }) => known.has(working))
      .map((loss) => ({ ...loss, rest: game.rests.some(({ id }) => id === loss.rest) ? loss.rest : null })),
    marks: was.marks,
  }
}

export function freshSheet(game: GameDocument, values: Sheet['values'], spells: Sheet['spells'] = null): Sheet {
  return fitSheet(game, { game: '', values, spells, spent: {}, lost: [], marks: [] })
}

export function spentOn({ stores }: Sheet): SheetForm['spent'] {
  return Object.fromEntries(stores.map(({ key, spent }) => [key, spent]))
}

export interface MarkView {
  id: string
  text: string
  entry: number | null
  visibility: OpenOrSecret
}

export function marksOf(world: World, { marks }: Sheet): MarkView[] {
  return marks.flatMap(({ id, text, cause, visibility }) => {
    const entry = cause === null ? undefined : world.history.entry(cause)
    if (entry?.struck) return []
    return { id, text, entry: cause, visibility: visibility ?? (entry ? chosenVisibility(world, entry) : 'gm') }
  })
}

export function formOf(stored: Sheet, world: World): SheetForm {
  const { game, values, spells, lost } = stored
  const marks = marksOf(world, stored).map(({ text, visibility }) => ({ text, visibility }))
  return { game, values, spent: spentOn(stored), spells, lost: lost.map(({ working }) => working), marks }
}

/** Refuses what `fitSheet` would silently drop. */
function checkForm(game: GameDocument, { values, spent }: SheetForm): void {
  const refuseUnknown = (path: string, key: string, keys: string[]): never => {
    const fix = keys.length > 0 ? ` Use ${anyOf(keys)}.` : ''
    return refuse('invalid', `"sheet.${path}" has "${key}", which ${game.name} does not have.${fix}`)
  }
  const ids = game.sheet.map(({ id }) => id)
  for (const [id, value] of Object.entries(values)) {
    const field = game.sheet[ids.indexOf(id)] ?? refuseUnknown('values', id, ids)
    const choices = field.choices.map((one) => `“${one}”`)
    if (validValue(field, value) === undefined)
      refuse('invalid', `"sheet.values.${id}" must be ${listed(choices, 'or') || 'a whole number'}.`)
  }
  const keys = storesOf(game, {}).map(({ key }) => key)
  for (const key of Object.keys(spent)) if (!keys.includes(key)) refuseUnknown('spent', key, keys)
}

export function sheetFrom(tx: Transaction, form: SheetForm, before: Sheet | null): Sheet {
  if (before && before.game !== form.game)
    refuse('invalid', '"sheet.game" cannot change. Edit the game itself, or add a new sorcerer.')
  if (before && JSON.stringify(formOf(before, tx).marks) !== JSON.stringify(form.marks))
    refuse('invalid', '"sheet.marks" is only for a new sorcerer. Give or lift a Mark by its own command.')
  const game = gameOrPreset(tx, form.game, 'sheet.game')
  checkForm(game, form)
  const idsOf = (keys: string[], field: string): string[] => keys.map((key) => workingIn(game, key, field).id)
  const marks = before?.marks ?? form.marks.map((mark) => ({ ...mark, id: tx.newId(), cause: null }))
  const spells = form.spells && idsOf(form.spells, 'sheet.spells')
  const sheet = fitSheet(game, { ...form, spells, lost: [], marks })
  for (const working of idsOf(form.lost, 'sheet.lost'))
    if (sheet.spells?.includes(working) ?? true)
      loseWorking(sheet, before?.lost.find((loss) => loss.working === working) ?? { working, rest: null, cause: null })
  return sheet
}
