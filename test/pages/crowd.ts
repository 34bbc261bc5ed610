import { PATHS } from '../../src/systems/secret-fire/words'

const NAMES = [
  'Asha',
  'Chandraprabha Vidyadhari of the Seven Burning Grounds',
  'देवदत्त शर्मा',
  '火の魔術師あかね',
  'شهرزاد الساحرة',
  'Ζηνοβία',
  'Ngozi',
  'Wwwwwwwwwwwwwwwwwwwwwwwwwwwwwwww',
  'Kesh',
  'Temple adept',
  'Suvarna the Patient, Who Waits Under the Step',
  'Þórdís',
]

/** Twelve sorcerers, eight of them players', forty timers, and more owed than fits. */
export const CROWD = [
  { type: 'campaign.set', name: 'The Long and Lamentable Chronicle of the Painted Mask of Jhelum' },
  {
    type: 'calendar.set',
    months: [{ name: 'Margashirsha', days: 30 }],
    today: { day: 28, month: 'Margashirsha', year: 1412 },
  },
  { type: 'scene.name', name: 'The flooded cellars under the spice merchant’s second warehouse' },
  { type: 'round.next' },
  ...NAMES.flatMap((name, nth) => [
    {
      type: 'sorcerer.add',
      id: `s${nth}`,
      name,
      role: nth < 8 ? 'player' : 'npc',
      hidden: nth === 10,
      system: 'secret-fire',
      sheet: {
        path: PATHS[nth % 5],
        rank: nth * 2,
        armor: 'medium',
        apprentice: 'Tuk the Younger',
        spent: { cantrip: 1, moon: nth },
        marks: Array.from({ length: nth }, () => ({ text: 'A faint second voice speaks half a beat after theirs' })),
      },
    },
    {
      type: 'secret-fire.cast',
      sorcerer: `s${nth}`,
      title: 'The slow unbinding of the ninth knot of the cord',
      domain: 'harm',
      magnitude: 'first',
      bonusDice: 1,
      dice: [1, 1, nth % 2 ? 6 : 1],
    },
  ]),
  ...Array.from({ length: 40 }, (_, nth) => ({
    type: 'timer.add',
    title: nth % 2 ? 'A ward' : 'A ward on every door and window of the merchant’s house',
    sorcerer: nth % 5 ? `s${nth % 12}` : undefined,
    anchor: nth % 3 ? '' : 'the painted mask over the gate',
    lasts: nth % 4 ? { kind: 'time', minutes: 97 * nth } : { kind: 'rounds', rounds: nth + 1 },
  })),
  {
    type: 'secret-fire.cast',
    sorcerer: 's1',
    domain: 'reveal',
    magnitude: 'first',
    bonusDice: 1,
    dice: [6, 2, 4],
    overdraw: true,
  },
]
