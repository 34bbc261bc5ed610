import { Table } from '../support/table'

export const joins = (id: string, sheet: object = {}, more: object = {}) => ({
  type: 'sorcerer.add',
  id,
  name: id[0].toUpperCase() + id.slice(1),
  system: 'amber',
  sheet,
  ...more,
})

/** Power 90 on the Pattern, and 55 by herself. */
export const isaude = joins('isaude', { psyche: 40, pattern: 50 })
export const toad = { name: 'Toad', lasting: 'permanent', circle: 3 }
export const fire = { name: 'Fire', kind: 'indirect' }

export class Court extends Table {
  /** Puts a spell on the rack and releases it. */
  release(sorcerer: string, spell: object, fields: object = {}) {
    const whole = { name: 'Spell', kind: 'direct', ...spell }
    const { hung } = this.do('amber.hang', { sorcerer, spell: whole, takes: 0 })
    return this.do('amber.cast', { sorcerer, hung, ...fields })
  }

  wait(minutes: number) {
    return this.do('clock.advance', { minutes })
  }

  rack(sorcerer: string) {
    return this.sorcerer(sorcerer).hung.map(({ spell }) => spell.name)
  }

  get running() {
    return this.view.timers.map(({ title }) => title)
  }
}

export const court = (...commands: object[]) => new Court(commands)
