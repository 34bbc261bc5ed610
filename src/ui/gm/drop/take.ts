// The one place that takes whatever is dropped, pasted or chosen on the GM's screen. To take more, add to `KINDS`.
import { listed } from '../../../core/words'
import { notify } from '../dialogs/notices.svelte'
import type { Source } from '../input/files'
import { refusal, type Kind } from './kind'
import { notes } from './notes'
import { pictures } from './pictures'

/** The first that claims a source takes it. Notes are last, since they claim any text. */
const KINDS: Kind[] = [pictures, notes]

const REFUSALS_TOLD = 3

async function kindOf(source: Source): Promise<Kind | undefined> {
  for (const kind of KINDS) if (await kind.claims(source)) return kind
  return undefined
}

export async function take(sources: Source[]): Promise<void> {
  if (sources.length > 2) notify(`Reading ${sources.length} files…`)
  const kinds = await Promise.all(sources.map(kindOf))
  const claimed = Map.groupBy(sources, (_, index) => kinds[index])
  const strays = (claimed.get(undefined) ?? []).map((source) => (source as File).name)
  const known = listed(KINDS.map(({ name }) => name))
  const outcomes = strays.map((name) => refusal(`${name} is left out: Cresset takes ${known}.`))
  for (const kind of KINDS) if (claimed.has(kind)) outcomes.push(...(await kind.take(claimed.get(kind) ?? [])))

  const { kept = [], refused = [] } = Object.groupBy(outcomes, (one) => (one.refused ? 'refused' : 'kept'))
  const told = refused.slice(0, REFUSALS_TOLD).map(({ text }) => text)
  if (refused.length > told.length) told.push(`${refused.length - told.length} more are left out.`)
  if (kept.length > 0) notify(kept.map(({ text }) => text).join(' '))
  if (told.length > 0) notify(told.join(' '), 'refusal')
}
