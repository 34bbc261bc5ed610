// Dice that a modifier such as "+1d4" adds to a sum. They are rolled afresh with each sum that they join.
import { rollFaces, type Roller } from './dice'
import { combined, keptOdds, type Odds } from './odds'
import { isUnrolled, sum, totalOf, type Sum } from './sum'
import { sizeWords } from './term-words'

/** Rolls the dice among a sum's terms. The command's entry tells them. */
export function rollSum(tx: { roll: Roller; sideRolls: string[] }, { terms }: Sum): Sum {
  return sum(
    terms.map((term) => {
      if (!term.dice || !isUnrolled(term)) return term
      const { count, sides } = term.dice
      const amount = Math.sign(count) * totalOf(rollFaces(tx.roll, Math.abs(count), sides))
      tx.sideRolls.push(`${term.label}, ${count < 0 ? '−' : '+'}${sizeWords(term)}: ${Math.abs(amount)}`)
      return { ...term, amount }
    }),
  )
}

/** The chance of each total that a sum may come to. */
export function oddsOfSum({ total, terms }: Sum): Odds {
  let odds: Odds = new Map([[total, 1]])
  for (const { count, sides } of terms.filter(isUnrolled).flatMap(({ dice }) => dice ?? [])) {
    const thrown = keptOdds(Math.abs(count), sides, { keep: Math.abs(count), best: true })
    odds = combined(odds, thrown, (before, added) => before + Math.sign(count) * added)
  }
  return odds
}
