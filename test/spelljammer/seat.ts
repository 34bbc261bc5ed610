import { Table } from '../support/table'

const SPELLS = [
  { name: 'Bolt', chance: 45, cost: 2, range: 100, damage: '8d6' },
  { name: 'Great Bolt', chance: 45, cost: 2, range: 100, damage: '16d6' },
  { name: 'Levitation', chance: 45, cost: 2, range: 30, duration: { kind: 'until', time: '2 hours' } },
  { name: 'Mend', chance: 45, cost: 1, range: 'touch' },
  { name: 'Investment', chance: 45, cost: 2, damage: '8d6', ritual: true },
]

export const mage = (id: string, sheet: object = {}, more: object = {}) => ({
  type: 'sorcerer.add',
  id,
  name: id[0].toUpperCase() + id.slice(1),
  system: 'spelljammer',
  sheet: { ma: 20, int: 17, rank: 6, spellPoints: 20, spells: SPELLS, ...sheet },
  ...more,
})

/** A table with Darius at it: MA 20, rank 6, 20 spell points and a Spell Pool of 15, unless the sheet says otherwise. */
export class Deck extends Table {
  constructor(sheet: object = {}, more: object = {}) {
    super([mage('darius', sheet, more)])
  }

  play(verb: string, fields: object = {}) {
    return this.do(`spelljammer.${verb}`, { sorcerer: 'darius', ...fields })
  }

  cast(spell: string, fields: object = {}) {
    return this.play('cast', { spell, ...fields })
  }

  refuses(verb: string, fields: object = {}) {
    return this.refusal(`spelljammer.${verb}`, { sorcerer: 'darius', ...fields })
  }

  terms(spell: string, fields: object = {}) {
    return this.ask('spelljammer.terms', { sorcerer: 'darius', spell, ...fields })
  }

  skills(spell: string, fields: object) {
    return Object.fromEntries(this.terms(spell, fields).uses.map(({ use, skill }) => [use, skill.total]))
  }

  get darius() {
    return this.sorcerer('darius')
  }

  get tray() {
    return this.view.owed.map(({ label }) => label)
  }

  get timers() {
    return this.view.timers.map(({ title, how, left }) => [title, how, left.words].filter(Boolean).join(', '))
  }

  /** The latest entry's details, as the GM reads them. */
  get details() {
    return this.view.journal[0].details.join('\n')
  }
}

export const diceOf = ({ result }) => result.shares.map(({ damage }) => damage.dice)
