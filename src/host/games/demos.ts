import type { Demo } from '../../core/game/game'
import { refuse } from '../../core/refusal'
import { listed } from '../../core/words'
import { games } from './games'

/** As the welcome page offers them. */
export const DEMOS = games.flatMap(({ id: system, name, demo, demos }) =>
  Object.entries(demos ?? { [system]: { ...demo, title: name } }).map(([id, one]) => ({ ...one, id })),
)

export function demoOf(wanted: string): Demo {
  const ids = DEMOS.map(({ id }) => id)
  const demo = DEMOS.find(({ id }) => id === wanted) ?? games.find(({ id }) => id === wanted)?.demo
  return demo ?? refuse('invalid', `There is no demo of "${wanted}". Choose ${listed(ids, 'or')}.`)
}
