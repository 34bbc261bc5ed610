import { Table } from '../support/table'

export * from './company'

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
  get tray() {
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
