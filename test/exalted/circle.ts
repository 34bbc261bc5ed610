import { Table } from '../support/table'

const SPELLS = [
  { id: 'needles', name: 'Glass Needles', circle: 'terrestrial', motes: 15 },
  { id: 'lion', name: 'Furnace Lion', circle: 'celestial', motes: 30 },
  { id: 'sky', name: 'Unwound Sky', circle: 'solar', motes: 50 },
  { id: 'muster', name: 'Drowned Muster', circle: 'labyrinth', motes: 22, ghosts: true },
  { id: 'mantle', name: 'Dawn Mantle', circle: 'terrestrial', motes: 12, committed: true },
  { id: 'road', name: 'Folded Miles', circle: 'celestial', motes: 20, scale: 'long-ticks' },
  { id: 'seal', name: 'Seventh Seal', circle: 'solar', motes: 25, scale: 'dramatic', takes: '2 hours' },
]

/** 50 motes and 6 Willpower; 6 dice to hold a spell, 5 to Join Battle, 7 to invent and 5 from notes. */
const SHEET = {
  ...{ essence: 4, willpower: 6, personal: 20, peripheral: 30, sorcery: 3, necromancy: 3 },
  ...{ wits: 3, intelligence: 4, occult: 3, lore: 1, awareness: 2, spells: SPELLS },
}

export const exalt = (id: string, sheet = {}, more = {}) => ({
  type: 'sorcerer.add',
  id,
  name: id[0].toUpperCase() + id.slice(1),
  system: 'exalted',
  sheet: { ...SHEET, ...sheet },
  ...more,
})
export const openNpc = (id: string, sheet = {}) => exalt(id, sheet, { role: 'npc', hidden: false })
export const hiddenNpc = (id: string, sheet = {}) => exalt(id, sheet, { role: 'npc' })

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
