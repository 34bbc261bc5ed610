import { ARTS, CIRCLES, PACES, POOLS, SCALES, TICK_SCALES, TRIALS } from '../../src/systems/exalted/words'
import type { Moves, Pick } from '../support/moves'

const NAMES = ['Glass Needles', 'Furnace Lion', 'Dawn Mantle', 'Folded Miles']

const spell = (pick: Pick, name = pick.of(NAMES)) => ({
  name,
  circle: pick.of(CIRCLES),
  motes: pick.int(0, 30),
  scale: pick.of(['ticks', ...SCALES]),
  takes: pick.of(['10 min', '3 hours']),
  committed: pick.oneIn(3),
  lasts: pick.of([null, { kind: 'scene' }, { kind: 'time', minutes: 90 }]),
  ghosts: pick.oneIn(4),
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
    const move = (verb: string, fields: object) => ({ type: `exalted.${verb}`, ...fields })
    const own = (verb: string, fields = {}) => move(verb, { sorcerer, ...fields })
    const dice = pick.of([undefined, undefined, 'botch', `=${pick.int(0, 7)}`])
    const visibility = pick.of(secret ? ['public', 'gm'] : ['public', 'public', 'effect', 'gm'])
    const others = (view.boards.exalted?.places ?? []).filter((place) => !place.sorcerer && (place.hidden || !secret))
    const combatant = pick.of([sorcerer, ...others.map(({ id }) => id)])
    const project = pick.of(['first', 'second'])

    if (view.owed.some((owed) => owed.sorcerer === sorcerer && owed.data?.type === 'botch') && pick.oneIn(2))
      return own('botch', { outcome: pick.of(['awry', 'burn']), text: 'Frogs' })
    if (who.shaping && !pick.oneIn(4))
      return pick.oneIn(3)
        ? own('distract', { levels: pick.int(0, 2), dice })
        : own(who.shaping.shaped ? 'cast' : 'shape')
    const shape = { from: pick.of(POOLS), overdraw: true, visibility, effect: 'The air hums' }
    return pick.of([
      ...Array(5).fill(own('shape', { spell: pick.oneIn(4) ? spell(pick) : pick.of(NAMES), ...shape })),
      ...Array(3).fill(own('join', { dice })),
      own('interrupt'),
      own('learn', spell(pick)),
      own('forget', { spell: pick.of(NAMES) }),
      own('spend', { motes: pick.int(0, 9), willpower: pick.int(0, 1) }),
      own('regain', { motes: pick.int(0, 20), willpower: pick.int(0, 5) }),
      own('pace', { pace: pick.of(PACES) }),
      own('anima', { motes: pick.int(1, 8) }),
      own('invent', { id: project, spell: spell(pick), notes: pick.of([null, 80]) }),
      own('research', { project, dice }),
      own('edit-project', { project, successes: pick.int(0, 12), hours: pick.int(0, 400) }),
      own('abandon-project', { project }),
      own('trial', { art: pick.of(ARTS), trial: pick.of(TRIALS), note: 'A long night', passed: !pick.oneIn(4) }),
      own('stakes'),
      move('roll', { pool: pick.int(1, 9), visibility: secret ? 'gm' : 'public' }),
      move('add-combatant', { name: 'Thug', speed: pick.int(3, 6), hidden: secret || pick.oneIn(3), dice }),
      move('act', { combatant }),
      move('edit-combatant', { combatant, tick: pick.int(0, 20) }),
      move('leave', { combatant }),
      ...(secret
        ? []
        : [
            move('join-all', {}),
            move('next-tick', {}),
            move('set-battle', { tick: pick.int(0, 9), scale: pick.of(TICK_SCALES) }),
            move('end-battle', {}),
          ]),
    ])
  },
} satisfies Moves
