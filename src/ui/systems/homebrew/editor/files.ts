import type { Given } from '../../../../host/contract'
import type { GameDocument } from '../../../../systems/homebrew/document'
import { notify } from '../../../gm/dialogs/notices.svelte'
import { saveText } from '../../../gm/export/copy-and-save'
import { attempt } from '../../../gm/host.svelte'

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
export async function gameIn(given: Given): Promise<GameDocument | null> {
  const answer = await attempt('readGame', given)
  if (!answer.ok) return null
  const { document, problems } = answer.value
  if (!document)
    notify(`${'name' in given ? given.name : 'That game'} is not loaded. ${problems.slice(0, 3).join(' ')}`, 'refusal')
  return document as GameDocument | null
}
