import { Table } from '../support/table'

const fighter = (name, health, numbers, attack, more = {}) => ({
  ...{ type: 'character.add', id: name.toLowerCase(), name, hidden: false, health },
  stats: { numbers, attacks: [attack], counters: [{ name: 'Hero Points', max: 5 }] },
  ...more,
})
const armor = { Defense: 0, AC: 10 }
const foe = (name, health, weapon, more = {}) =>
  fighter(name, health, armor, { name: weapon, bonus: 1, damage: 3 }, more)
const hero = (name, weapon) =>
  fighter(name, 12, { ...armor, Strength: 2 }, { name: weapon, bonus: 3, damage: 6 }, { role: 'player' })

const GAMES = {
  'secret-fire': {
    sheet: { path: 'blood', rank: 4, mind: 2 },
    dice: { good: '=14', bad: '=3' },
    hold: {
      ...{ domain: 'control', magnitude: 'first', dice: [5, 5], costs: [11], inflicts: 'held' },
      ...{ lasts: { kind: 'rounds', rounds: 1 }, targets: [{ character: 'ogre', dice: '=3' }] },
    },
    blast: {
      ...{ title: 'Boiling blood', domain: 'harm', magnitude: 'first', dice: [5, 5], costs: [12], damageDice: [6] },
      targets: [{ character: 'guards', dice: '=3' }],
    },
    rest: { type: 'clock.skip', to: 'dawn' },
  },
  homebrew: {
    sheet: { game: 'slots', values: { level: 5 } },
    dice: { good: [15], bad: [2] },
    hold: { working: 'rime-shackles', targets: [{ character: 'ogre' }] },
    blast: { working: 'sleet-needles', targets: [{ character: 'guards' }] },
    rest: { type: 'homebrew.rest', rest: 'long' },
  },
}

/** Talk, rolls, casts, two fights, a journey and a rest. */
export function playEvening(system: keyof typeof GAMES) {
  const { sheet, dice, hold, blast, rest } = GAMES[system]
  const say = (text, visibility = 'public') => ({ type: 'journal.note', text, visibility })
  const blow = (character, attack, target, how = 'good') => ({
    ...{ type: 'character.attack', character, attack, target, dice: dice[how] },
  })
  const cast = (fields) => ({ type: `${system}.cast`, sorcerer: 'asha', ...fields })
  const round = { type: 'round.next' }
  return new Table([
    { type: 'sorcerer.add', id: 'asha', name: 'Asha', role: 'player', health: 10, system, sheet },
    ...[hero('Brann', 'Axe'), hero('Lila', 'Bow')],
    { type: 'scene.name', name: 'The toll house' },
    say('The toll keeper will not open the gate after dark.'),
    say('He is in the widow’s pay.', 'gm'),
    { type: 'journal.jot', text: 'Lila 2d6+20 vs 9 picks the lock' },
    {
      type: 'character.roll',
      character: 'brann',
      with: ['Strength'],
      target: 9,
      dice: dice.bad,
      title: 'Lifts the bar',
    },
    { type: 'journal.reroll', counter: 'Hero Points', dice: dice.good },
    { type: 'character.count', character: 'lila', counter: 'Hero Points', by: -1 },
    { type: 'journal.roll', formula: 'd6', label: 'Weather', visibility: 'public' },
    { type: 'scene.end', next: 'The yard' },
    foe('Guards', 4, 'Spears', { count: 4 }),
    ...[{ type: 'fight.begin' }, { type: 'fight.join-all' }, round],
    ...[blow('brann', 'Axe', 'guards'), blow('lila', 'Bow', 'guards', 'bad'), blow('guards', 'Spears', 'brann')],
    ...[blow('guards', 'Spears', 'brann'), blow('guards', 'Spears', 'lila', 'bad'), round],
    ...[cast(blast), blow('brann', 'Axe', 'guards'), blow('lila', 'Bow', 'guards'), { type: 'fight.end' }],
    { type: 'character.heal', characters: ['brann'], amount: 2 },
    { type: 'scene.end', next: 'The stables' },
    { type: 'scene.end', next: 'The north road' },
    {
      type: 'timer.add',
      title: 'The keeper’s silence',
      lasts: { kind: 'until', time: '3 days' },
      visibility: 'public',
    },
    { type: 'clock.skip', to: '14 days', through: true },
    { type: 'scene.end', next: 'The bridge' },
    foe('Ogre', 14, 'Club'),
    ...[{ type: 'fight.begin' }, { type: 'fight.join-all' }, round],
    ...[cast(hold), blow('brann', 'Axe', 'ogre'), blow('lila', 'Bow', 'ogre'), blow('ogre', 'Club', 'lila'), round],
    { type: 'character.affect', characters: ['brann'], text: '-1 die for 2 rounds' },
    { type: 'character.affect', characters: ['lila'], text: 'prone; 1 damage' },
    { type: 'character.affect', characters: ['lila'], text: '1 damage' },
    ...[blow('brann', 'Axe', 'ogre'), round],
    ...['brann', 'lila'].map((id) => ({ type: 'character.wound', characters: [id], amount: 1 })),
    { type: 'scene.end', next: 'The camp' },
    rest,
  ])
}
