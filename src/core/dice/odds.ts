import type { Keep } from './dice'

/** The exact chance of each result. */
export type Odds = ReadonlyMap<number, number>

/** Throws dice one at a time into a running state, merging equal states so that big pools stay cheap. */
export function oddsOver<State extends number | string>(
  dice: number,
  sides: number,
  start: State,
  add: (state: State, face: number) => State,
): Map<State, number> {
  let states = new Map([[start, 1]])
  for (let die = 0; die < dice; die++) {
    const next = new Map<State, number>()
    for (const [state, chance] of states)
      for (let face = 1; face <= sides; face++) tally(next, add(state, face), chance / sides)
    states = next
  }
  return states
}

/** The sum of the best or worst few dice. */
export function keptOdds(dice: number, sides: number, { keep, best }: Keep): Odds {
  const facesOf = (state: string): number[] => (state ? state.split(',').map(Number) : [])
  const hands = oddsOver<string>(dice, sides, '', (state, face) =>
    [...facesOf(state), face]
      .sort((a, b) => (best ? b - a : a - b))
      .slice(0, keep)
      .join(','),
  )
  const odds = new Map<number, number>()
  for (const [hand, chance] of hands)
    tally(
      odds,
      facesOf(hand).reduce((a, b) => a + b, 0),
      chance,
    )
  return odds
}

/** The chance that something follows, given whether (or how likely) it does on each result. */
export function chanceOf<State>(
  odds: ReadonlyMap<State, number>,
  follows: (result: State) => boolean | number,
): number {
  let total = 0
  for (const [result, chance] of odds) total += chance * Number(follows(result))
  return total
}

function tally<Key>(odds: Map<Key, number>, key: Key, chance: number): void {
  odds.set(key, (odds.get(key) ?? 0) + chance)
}
