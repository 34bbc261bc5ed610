export function sorcerer(id: string, sheet: object, more: object = {}) {
  const name = id[0].toUpperCase() + id.slice(1)
  return { type: 'sorcerer.add', id, name, role: 'player', system: 'secret-fire', sheet, ...more }
}

export const asha = sorcerer('asha', { path: 'blood', rank: 3, mind: 2 })
export const devan = sorcerer('devan', { path: 'dream', rank: 2, mind: 3, firstReturnsAt: 'noon' })
export const mira = sorcerer('mira', { path: 'idol', rank: 4, mind: 1, moonPhase: 'last-quarter' })
export const suvarna = sorcerer('suvarna', { path: 'curse', rank: 5, mind: 3 }, { role: 'npc' })
