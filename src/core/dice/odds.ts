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

/**
 * The odds of each sum of the best or worst `keep` dice, lowest sum first. It works face by face, from the most wanted,
 * rather than trying every roll.
 */
export function keptOdds(dice: number, sides: number, { keep, best }: Keep): Odds {
  // Indexed by how many dice have been given a face: the number of ways to reach each sum of kept dice.
  let dealt = [new Map([[0, 1]])]
  for (let nth = 0; nth < sides; nth++) {
    const face = best ? sides - nth : nth + 1
    const next = Array.from({ length: dice + 1 }, () => new Map<number, number>())
    for (const [done, sums] of dealt.entries())
      for (let more = 0, picks = 1; done + more <= dice; picks = (picks * (dice - done - more)) / ++more) {
        const added = face * Math.max(0, Math.min(more, keep - done))
        for (const [sum, ways] of sums) tally(next[done + more] as Map<number, number>, sum + added, ways * picks)
      }
    dealt = next
  }
  return new Map([...(dealt[dice] ?? [])].sort(([a], [b]) => a - b).map(([sum, ways]) => [sum, ways / sides ** dice]))
}

/** The overall chance of an outcome, given its chance (or true or false) for each result. */
export function chanceOf<State>(
  odds: ReadonlyMap<State, number>,
  follows: (result: State) => boolean | number,
): number {
  let total = 0
  for (const [result, chance] of odds) total += chance * Number(follows(result))
  return total
}

/** The odds of what two independent results make together. */
export function combined(first: Odds, second: Odds, join: (a: number, b: number) => number): Odds {
  const odds = new Map<number, number>()
  for (const [a, chance] of first) for (const [b, also] of second) tally(odds, join(a, b), chance * also)
  return odds
}

function tally<Key>(odds: Map<Key, number>, key: Key, chance: number): void {
  odds.set(key, (odds.get(key) ?? 0) + chance)
}
