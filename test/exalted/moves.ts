import { TICK_SCALES, TOOK } from '../../src/core/words'
import { ARTS, CIRCLES, PACES, POOLS, SCALES, TRIALS } from '../../src/systems/exalted/words'
import { span, type Moves, type Pick } from '../support/moves'

const NAMES = ['Glass Needles', 'Furnace Lion', 'Dawn Mantle', 'Folded Miles']

const EFFECTS = [
  '',
  '-2 dice',
  '+3 to price for the scene',
  'dazed for 1 hour; 2 damage',
  'lose 15 points',
  'gain 4 points',
]

const spell = (pick: Pick, name = pick.of(NAMES)) => ({
  name,
  circle: pick.of(CIRCLES),
  motes: pick.int(0, 30),
  scale: pick.of(['ticks', ...SCALES]),
  takes: pick.of(['10 min', '3 hours']),
  committed: pick.oneIn(3),
  lasts: pick.of([null, { kind: 'scene' }, { kind: 'time', minutes: 90 }]),
  ghosts: pick.oneIn(4),
  ...(pick.oneIn(3) && { damage: pick.int(0, 8), effects: pick.of(EFFECTS) }),
})

export default {
  system: 'exalted',
  sheet: (pick) => ({
    essence: pick.int(1, 5),
    willpower: 10,
    personal: pick.int(10, 25),
    peripheral: pick.int(20, 60),
    wits: pick.int(1, 4),
    occult: pick.int(0, 4),
    sorcery: pick.int(0, 3),
    necromancy: pick.int(0, 3),
    noMoon: pick.oneIn(2),
    spells: NAMES.slice(0, 3).map((name) => spell(pick, name)),
  }),
  move(view, who, pick, secret) {
    const sorcerer = who.id
    const move = (verb: string, fields: object) => JSON.parse(JSON.stringify({ type: `exalted.${verb}`, ...fields }))
    const own = (verb: string, fields = {}) => move(verb, { sorcerer, ...fields })
    const dice = pick.of([undefined, undefined, 'botch', `=${pick.int(0, 7)}`])
    const maybe = <Value>(value: Value) => (pick.oneIn(2) ? value : undefined)
    const visibility = pick.of(secret ? ['public', 'gm'] : ['public', 'public', 'effect', 'gm'])
    const openly = pick.of([undefined, undefined, 'public', 'gm'])
    const bonus = maybe(pick.int(-2, 3))
    const inReach = view.characters.filter(({ hidden }) => hidden || !secret)
    const others = (view.boards.exalted?.places ?? []).filter((place) => !place.sorcerer && (place.hidden || !secret))
    const other = pick.of(others)?.id
    const combatant = pick.of([sorcerer, other ?? sorcerer])
    const project = pick.of(['first', 'second'])
    const owed = (type: string) => view.owed.find((row) => row.sorcerer === sorcerer && row.data.type === type)?.id
    const paid = view.journal.filter((line) => line.character === sorcerer && ['shape', 'anima'].includes(line.type))
    const amendment = { motes: maybe(pick.int(0, 40)), willpower: maybe(pick.int(0, 2)), strike: maybe(pick.oneIn(2)) }

    const targets = view.characters
      .filter(() => pick.oneIn(4))
      .map(({ id }) => (pick.oneIn(2) ? id : { character: id, took: pick.of(TOOK) }))

    if (owed('botch') && pick.oneIn(2))
      return own('botch', {
        owed: maybe(owed('botch')),
        outcome: pick.of(['awry', 'burn']),
        text: 'Frogs',
        targets,
        dice,
      })
    if (who.shaping && !pick.oneIn(4)) {
      const secrecy = pick.oneIn(4) && { visibility, effect: 'The air hums' }
      const blow = { owed: maybe(owed('distraction')), levels: maybe(pick.int(0, 2)), tick: maybe(pick.int(0, 20)) }
      const release = {
        target: pick.of([undefined, 'the gate', view.characters.find(({ hidden }) => !hidden)?.name]),
        targets,
        ...(pick.oneIn(3) && { damage: pick.int(1, 9), damageDice: maybe('=3'), each: maybe(true) }),
        ...(pick.oneIn(3) && { effects: pick.of(EFFECTS) }),
        lasts: maybe(pick.of([null, span(pick)])),
        committed: maybe(pick.oneIn(2)),
      }
      return pick.of([
        ...Array(5).fill(
          who.shaping.shaped ? own('cast', { ...release, bonus, dice, ...secrecy }) : own('shape', { ...secrecy }),
        ),
        ...Array(2).fill(own('distract', { ...blow, bonus, dice, visibility: openly })),
        own('stakes', { levels: maybe(2), bonus }),
        own('interrupt', { visibility: openly }),
      ])
    }
    const paying = { from: pick.of(POOLS), overdraw: true }
    const shape = { ...paying, adjustment: maybe(pick.int(-9, 9)), visibility, effect: 'The air hums' }
    const newcomer = pick.oneIn(4)
      ? { character: pick.of(inReach.filter(({ system }) => !system))?.id ?? sorcerer }
      : {
          name: secret ? 'Lurker' : 'Thug',
          hidden: secret || maybe(pick.oneIn(3)),
          player: maybe(pick.oneIn(2)),
          ...(pick.oneIn(3) && { health: 7, count: maybe(3) }),
        }
    const placed = pick.oneIn(3) ? { tick: pick.int(0, 12) } : { pool: maybe(8), dice }
    const trial = { art: pick.of(ARTS), trial: pick.of(TRIALS), note: maybe('A long night'), passed: !pick.oneIn(4) }
    return pick.of([
      ...Array(7).fill(own('shape', { spell: pick.oneIn(4) ? spell(pick) : pick.of(NAMES), ...shape })),
      ...Array(3).fill(own('join', { bonus, dice, visibility: openly })),
      own('learn', { ...spell(pick), replace: maybe(false) }),
      own('forget', { spell: pick.of(NAMES) }),
      own('spend', { motes: pick.int(0, 9), willpower: pick.int(0, 1), reason: maybe('A Charm'), ...maybe(paying) }),
      own('regain', { motes: pick.int(0, 20), willpower: pick.int(0, 5) }),
      own('pace', { pace: pick.of(PACES) }),
      own('anima', { motes: pick.int(1, 8), visibility: openly, ...maybe(paying) }),
      own('invent', { id: project, spell: spell(pick), notes: pick.of([null, 80]), visibility: openly }),
      own('invent', { id: project, spell: spell(pick), hoursADay: pick.int(0, 24) }),
      own('research', { project, bonus, dice }),
      own('edit-project', { project, successes: pick.int(0, 12), hours: pick.int(0, 400), notes: maybe(50) }),
      own('abandon-project', { project }),
      ...Array(2).fill(own('trial', { ...trial, visibility: openly })),
      move('amend', { entry: pick.of(paid)?.id ?? 1, ...amendment }),
      move('roll', { pool: pick.int(1, 9), damage: maybe(true), dice, visibility: secret ? 'gm' : 'public' }),
      ...Array(2).fill(move('add-combatant', { ...newcomer, ...placed, speed: maybe(pick.int(3, 6)) })),
      move('act', { combatant, speed: maybe(pick.int(1, 7)) }),
      move('edit-combatant', { combatant, tick: maybe(pick.int(0, 20)), speed: maybe(4) }),
      move('leave', { combatant }),
      ...(secret
        ? []
        : [
            move('edit-combatant', { combatant: other, name: maybe('Boss'), hidden: maybe(pick.oneIn(2)) }),
            move('pace', { pace: pick.of(PACES) }),
            move('join-all', {}),
            move('next-tick', {}),
            move('set-battle', { tick: maybe(pick.int(0, 9)), reaction: maybe(5), scale: pick.of(TICK_SCALES) }),
            move('end-battle', {}),
          ]),
    ])
  },
} satisfies Moves
