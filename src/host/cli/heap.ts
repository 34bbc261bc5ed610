// Left alone, V8 trades a few hundred megabytes for a little speed. Node takes limits for that only on its own command
// line, which neither `npx` nor an installed `cresset` can set, so these steer the heap once it runs.
import { PerformanceObserver } from 'node:perf_hooks'
import { getHeapSpaceStatistics, setFlagsFromString } from 'node:v8'
import { runInNewContext } from 'node:vm'

/** Both halves of the young generation, which doubles as it grows. With less, commands are slower. */
const YOUNG_BYTES = 16 * 2 ** 20
/** Long enough for the pages to have loaded. */
const SETTLED_MS = 2_000

function steer(): void {
  setFlagsFromString('--heap-growing-percent=30')
  // Loading the program has grown it past that already, and only the fullest collection shrinks it.
  setFlagsFromString('--expose-gc')
  runInNewContext("gc({ type: 'major', execution: 'sync', flavor: 'last-resort' })")
  // It shrinks again in every lull, and must then be let grow back.
  let factor = 2
  new PerformanceObserver(() => {
    const young = getHeapSpaceStatistics().find(({ space_name }) => space_name === 'new_space')?.space_size ?? 0
    const wanted = young < YOUNG_BYTES * 0.75 ? 2 : 1
    if (wanted !== factor) setFlagsFromString(`--semi-space-growth-factor=${(factor = wanted)}`)
  }).observe({ type: 'gc' })
}

export function keepHeapSmall(): void {
  setTimeout(steer, SETTLED_MS).unref()
}
