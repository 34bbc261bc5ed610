import { Table } from '../support/table'

export const brann = {
  type: 'character.add',
  id: 'brann',
  name: 'Brann',
  role: 'player',
  health: 12,
  stats: {
    numbers: { Strength: 2, Mind: 1, Defense: 1, Protection: 1 },
    attacks: [{ name: 'Axe', bonus: 3, damage: 'd6+2' }],
    counters: [{ name: 'Hero Points', max: 5 }, { name: 'Silver' }],
  },
}

export const ghoul = (numbers = {}, more = {}) => ({
  type: 'character.add',
  id: 'ghoul',
  name: 'Ghoul',
  hidden: false,
  health: 8,
  stats: { numbers, attacks: [{ name: 'Claws', bonus: 2, damage: 'd6' }] },
  ...more,
})

export class Party extends Table {
  constructor(base: string, ...commands: object[]) {
    super([{ type: 'campaign.set', base }, ...commands])
  }

  one(id: string) {
    return this.view.characters.find((one) => one.id === id)!
  }

  health(id: string) {
    return this.one(id).health!.current
  }

  points(id = 'brann') {
    return this.one(id).stats.counters[0].current
  }

  roll(fields: object = {}) {
    return this.do('character.roll', { character: 'brann', ...fields })
  }

  axe(fields: object = {}) {
    return this.do('character.attack', { character: 'brann', attack: 'Axe', target: 'ghoul', ...fields })
  }

  reroll(fields: object = {}) {
    return this.do('journal.reroll', { counter: 'Hero Points', ...fields })
  }

  wound(id: string, amount: number) {
    this.do('character.wound', { characters: [id], amount })
    return this.entries.findLast(({ fact }) => fact.type === 'health').id
  }
}
