import { readFileSync } from 'node:fs'

export const presetFile = (id: string) => `${import.meta.dirname}/../../resources/games/${id}.json`

/** A fresh copy, to change freely. */
export const preset = (id: string) => JSON.parse(readFileSync(presetFile(id), 'utf8'))

/** All that the presets leave out: a pool of dice, a grid with effects, and every other way to recover. */
export const hedge = () => ({
  name: 'Hedge magic',
  sheet: [{ id: 'wits', name: 'Wits', start: 2 }],
  resources: [
    {
      id: 'breath',
      name: 'Breath',
      max: '8 + wits',
      recovery: [
        { when: 'scene', amount: 1 },
        { when: 'noon', amount: 2 },
        { when: 'moon', phase: 'full', amount: 'all' },
      ],
    },
    { id: 'dread', name: 'Dread', kind: 'track', max: 6, recovery: [{ when: 'dusk', amount: 1 }] },
  ],
  rests: [{ id: 'nap', name: 'Nap', minutes: 20 }],
  workings: {
    kind: 'grid',
    resource: 'breath',
    rows: [
      {
        id: 'low',
        name: 'Low',
        tier: 1,
        damage: '1d4',
        effect: 'dazed for 1d3 rounds',
        save: { number: 'Mind', target: '7 + wits', success: 'half' },
      },
      { id: 'high', name: 'High', tier: 2, lasts: '(wits) rounds', effect: '-1 die; 1 damage each round' },
    ],
    columns: [
      { id: 'thorn', name: 'Thorn' },
      { id: 'mist', name: 'Mist' },
    ],
  },
  options: [{ id: 'blood', name: 'Blood', dice: 2, spends: [{ resource: 'dread', amount: 1 }] }],
  roll: { kind: 'pool', dice: '(wits + 1)d6', hit: 5, target: 'tier' },
  outcomes: [
    { name: 'Botch', when: 'total = 0 and ones > 0', table: 'omens', lostUntil: 'nap', effect: 'lose 1 point' },
  ],
  tables: [
    {
      id: 'omens',
      name: 'Omens',
      dice: 'd4',
      rows: [
        { from: 1, to: 2, text: 'Milk sours. (effect: lose 2 points)' },
        { from: 3, to: 4, text: 'Crows follow. Mark: A black feather' },
      ],
    },
  ],
})

export const sorcerer = (id: string, game: string, sheet: object = {}, traits: object = {}) => ({
  type: 'sorcerer.add',
  id,
  name: id[0].toUpperCase() + id.slice(1),
  health: 20,
  ...traits,
  system: 'homebrew',
  sheet: { game, ...sheet },
})
