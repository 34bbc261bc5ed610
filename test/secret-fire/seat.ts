import { Table } from '../support/table'

export function sorcerer(id: string, sheet: object, more: object = {}) {
  const name = id[0].toUpperCase() + id.slice(1)
  return { type: 'sorcerer.add', id, name, role: 'player', system: 'secret-fire', sheet, ...more }
}

export const asha = sorcerer('asha', { path: 'blood', rank: 3, mind: 2 })
export const devan = sorcerer('devan', { path: 'dream', rank: 2, mind: 3, firstReturnsAt: 'noon' })
export const mira = sorcerer('mira', { path: 'idol', rank: 4, mind: 1, moonPhase: 'last-quarter' })
export const suvarna = sorcerer('suvarna', { path: 'curse', rank: 5, mind: 3 }, { role: 'npc' })

class FireTable extends Table {
  cast(who: string, domain: string, magnitude: string, more: object = {}) {
    return this.do('secret-fire.cast', { sorcerer: who, domain, magnitude, ...more })
  }

  desk(who: string, domain: string, magnitude: string, more: object = {}) {
    return this.ask('secret-fire.desk', { sorcerer: who, domain, magnitude, ...more })
  }

  fireOf(who: string) {
    return this.sorcerer(who).fire
  }

  /** The labels in the owed tray. */
  get owed() {
    return this.view.owed.map(({ label }) => label)
  }

  owedOf(type: string) {
    return this.view.owed.find(({ data }) => data.type === type)!.id
  }

  /** Each running timer, with the time it has left. */
  get burning() {
    return this.view.timers.map(({ title, left }) => `${title}: ${left.words}`)
  }
}

export function seat(...sorcerers: object[]) {
  return new FireTable(sorcerers)
}
