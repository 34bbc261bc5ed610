import { count } from '../../../core/words'
import type { FoundOf } from '../../../formats/records'
import { notify } from '../dialogs/notices.svelte'
import { send } from '../host.svelte'

/** Gives their ids, unless they were refused. */
export async function keepFoes(found: FoundOf<'foes'>[]): Promise<string[] | undefined> {
  const done = await send({ type: 'prep.import', foes: found.map(({ problems, ...foe }) => foe) })
  const who = found.length === 1 ? `${found[0]?.name} is` : `${count(found.length, 'foe')} are`
  if (done) notify(`${who} saved under Prep. Type a foe’s name in the fight’s box to add them.`)
  return done?.result.ids
}
