import { liveQuery } from '../host.svelte'

/**
 * The bounds of each number in a game's sheet, or in one of its commands, as its schema states them.
 * Spread them on a field, which then answers to that path in a refusal: `<NumberField {...bounds('essence')}>`.
 */
export function boundsIn(
  system: string,
  command?: string,
): (field: string) => { field: string; min?: number; max?: number } {
  const all = liveQuery(() => ({ type: 'bounds', system, command }))
  return (field) => ({ field, ...all.value?.[field] })
}
