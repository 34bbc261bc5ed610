import { Table } from '../support/table'
import { exalt } from './exalts'

/** A table where Ilse sits, and acts unless another is named. */
export class Circle extends Table {
  constructor(sheet = {}, ...others: object[]) {
    super([exalt('ilse', sheet), ...others])
  }

  ilse(verb: string, fields = {}) {
    return this.do(`exalted.${verb}`, { sorcerer: 'ilse', ...fields })
  }

  refuses(verb: string, fields = {}) {
    return this.refusal(`exalted.${verb}`, { sorcerer: 'ilse', ...fields })
  }

  /** Opens a battle with a reaction count of 5, in which Ilse's turn has come on this tick. */
  fightingFrom(tick: number) {
    this.ilse('join', { dice: `=${5 - tick}` })
    this.do('exalted.set-battle', { reaction: 5 })
    this.do('exalted.set-battle', { tick })
    return this
  }

  get her() {
    return this.sorcerer('ilse')
  }

  get battle() {
    return this.view.boards.exalted
  }

  get order() {
    return this.battle.places.map(({ name, next }) => `${name} ${next}`)
  }

  get tray() {
    return this.view.owed.map(({ label }) => label)
  }

  /** All that players can read, on the display and in their log. */
  get told() {
    return JSON.stringify(this.players) + this.log({ audience: 'players' })
  }
}
