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
