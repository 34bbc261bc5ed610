// The things of the campaign that act when the notes name them.
import { comparable, quoted } from '../../../core/words'
import { confirm } from '../dialogs/confirm'
import { send } from '../host.svelte'
import { choose } from '../selection.svelte'
import { tellRoll } from './dice'

export interface Mention {
  kind: 'character' | 'table' | 'encounter'
  id: string
  name: string
  hidden?: boolean
}

export const MENTION_HINTS: Record<Mention['kind'], string> = {
  character: 'Open them',
  table: 'Click to roll on it for yourself, or Shift+click for the players to see',
  encounter: 'Put it in play',
}

export async function follow({ kind, id, name }: Mention, { shiftKey }: MouseEvent): Promise<void> {
  if (kind === 'character') choose(id)
  else if (kind === 'table')
    tellRoll(await send({ type: 'table.roll', table: id, visibility: shiftKey ? 'public' : 'gm' }))
  else if (await confirm(`Put ${quoted(name)} in play?`, 'Put in play', true))
    await send({ type: 'prep.play', prep: id })
}

export class Mentions {
  /** Splits a text into what lies between names, and the names. */
  readonly pattern: RegExp
  readonly #byName: Map<string, Mention>

  constructor(all: Mention[]) {
    this.#byName = new Map(all.toReversed().map((mention) => [comparable(mention.name), mention]))
    const names = all
      .map(({ name }) => name.replace(/[\\^$.*+?()[\]{}|/]/g, '\\$&').replace(/['’]/g, "['’]"))
      .sort((a, b) => b.length - a.length)
    this.pattern = new RegExp(`(?<![\\p{L}\\p{N}])(${names.join('|') || '[]'})(?![\\p{L}\\p{N}])`, 'iu')
  }

  /** A character's name counts only with its capital, so that "will" is not Will. */
  called(words: string): Mention | undefined {
    const found = this.#byName.get(comparable(words))
    return found?.kind === 'character' && /^\p{Lu}/u.test(found.name) && /^\p{Ll}/u.test(words) ? undefined : found
  }
}
