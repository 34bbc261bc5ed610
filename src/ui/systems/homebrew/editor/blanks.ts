// What each part of a game starts as in the form.
import type { WorkingRules, GameDocument, Recovery, Resource } from '../../../../systems/homebrew/document'

/** For a part that no formula names. */
export const newId = (): string => crypto.randomUUID().slice(0, 8)

export const blankDoings = (tier = 1): WorkingRules => ({
  ...{ tier, price: '', lasts: '', maintained: false },
  ...{ damage: '', healing: '', effect: '', self: false, text: '' },
})

export const blankRecovery = (): Recovery => ({ when: 'dawn', amount: 'all', rest: '', minutes: 60, phase: 'full' })

export const blankResource = (): Resource => ({
  id: '',
  name: '',
  kind: 'pool',
  max: '10',
  levels: ['2'],
  recovery: [blankRecovery()],
})

/** The least that can be played, so that the desk beside the form is live from the start. */
export const blankGame = (): GameDocument => ({
  format: 1,
  name: 'My game',
  about: '',
  emblem: 'sparkles',
  rests: [],
  options: [],
  outcomes: [],
  tables: [],
  sheet: [{ id: 'level', name: 'Level', start: 1, choices: [] }],
  resources: [{ ...blankResource(), id: 'power', name: 'Power', max: '10 + level' }],
  workings: {
    kind: 'list',
    tierName: 'Tier',
    resource: 'power',
    price: 'tier * 2',
    rows: [],
    columns: [],
    spells: [{ id: 'first', name: 'First spell', tag: '', ...blankDoings() }],
  },
  roll: { kind: 'none', dice: '1d20 + level', target: '10 + tier', hit: 5, when: '' },
})
