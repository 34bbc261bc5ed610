import type { GameDocument } from '../../../../systems/homebrew/document'
import { notify } from '../../../gm/dialogs/notices.svelte'
import { saveText } from '../../../gm/export/copy-and-save'
import { attempt } from '../../../gm/host.svelte'
import { base64Of } from '../../../gm/input/files'

const MAX_BYTES = 5 * 1024 * 1024

/** Leaves out what is empty, which is what a field left out means. */
export async function saveGame(game: GameDocument): Promise<void> {
  const isEmpty = (value: unknown): boolean =>
    value === '' || value === false || (Array.isArray(value) && value.length === 0)
  const json = JSON.stringify(game, (_, value: unknown) => (isEmpty(value) ? undefined : value), 2)
  const name =
    game.name
      .match(/[\p{L}\p{M}\p{N}]+/gu)
      ?.join('-')
      .slice(0, 60) ?? 'game'
  const saved = await saveText(`${name}.game.json`, 'application/json', `${json}\n`)
  if (saved) notify(saved)
}

/** A game whose parts disagree is given all the same, since the form is where to mend it. */
export async function gameInFile(file: File): Promise<GameDocument | null> {
  const base64 = file.size > MAX_BYTES ? null : await base64Of(file)
  if (base64 === null) notify(`${file.name} cannot be read. Choose a game file of up to 5 MB.`, 'refusal')
  const answer = base64 === null ? null : await attempt('readGame', base64)
  if (!answer?.ok) return null
  const { document, problems } = answer.value
  if (!document) notify(`${file.name} is not loaded. ${problems.slice(0, 3).join(' ')}`, 'refusal')
  return document as GameDocument | null
}
