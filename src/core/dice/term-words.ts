export interface Sized {
  label: string
  amount: number
  dice?: { count: number; sides: number } | undefined
}

export const subtracts = ({ amount, dice }: Sized): boolean => (amount || (dice?.count ?? 0)) < 0

/** Without its sign: "3", or "1d4" until that is rolled. */
export function sizeWords({ amount, dice }: Sized): string {
  return dice && amount === 0 ? `${Math.abs(dice.count)}d${dice.sides}` : String(Math.abs(amount))
}

/** "+ Armor 1" as a step in a sum, and "Armor −1" where it `leads`. */
export function termWords(term: Sized, leads = false): string {
  const [minus, size] = [subtracts(term), sizeWords(term)]
  return leads ? `${term.label} ${minus ? '−' : ''}${size}` : `${minus ? '−' : '+'} ${term.label} ${size}`
}
