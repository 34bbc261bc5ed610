import { LEVELS, USES } from '../../src/systems/spelljammer/words'
import type { Moves, Pick } from '../support/moves'

const NAMES = ['Starlance', 'Featherstep', 'Hull Ward', 'Call Gulls']

const spell = (pick: Pick, name: string) => ({
  name,
  chance: pick.int(30, 90),
  cost: pick.int(0, 3),
  range: pick.of([60, 120, null, 'touch']),
  duration: pick.of([null, { kind: 'rounds', rounds: 6 }, { kind: 'time', minutes: 90 }, { kind: 'scene' }]),
  damage: pick.of([null, '8d6', '3d10+2']),
  ritual: pick.oneIn(8),
})

const declared = (pick: Pick, secret: boolean) => ({
  spell: pick.of(NAMES),
  modify: pick.oneIn(5),
  displacement: pick.oneIn(5),
  trickery: pick.oneIn(3),
  split: pick.of([1, 1, 2, 4]),
  triad: pick.of([1, 1, 1, 2, 3]),
  slow: pick.oneIn(5),
  targets: pick.of([[], ['the bosun', 'the cook']]),
  ...(!secret && pick.of([{}, {}, { visibility: 'gm' }, { visibility: 'effect', effect: 'The lanterns gutter' }])),
})

const rolling = (pick: Pick) => ({
  ...(pick.oneIn(2) && { dice: [pick.int(1, 100)] }),
  ...(pick.oneIn(4) && { levels: { [pick.of(USES)]: pick.of(LEVELS) } }),
})

export default {
  system: 'spelljammer',
  sheet: (pick) => ({
    ma: pick.int(10, 26),
    int: pick.int(10, 30),
    rank: pick.int(0, 12),
    singleClass: pick.oneIn(2),
    spellPoints: pick.int(5, 40),
    spells: NAMES.map((name) => spell(pick, name)),
  }),
  move(view, who, pick, secret) {
    const move = (verb: string, fields = {}) => ({ type: `spelljammer.${verb}`, sorcerer: who.id, ...fields })
    // A cast declared with an effect for the players shows it when it is finished, so that is no secret move.
    const mayGoOn = (plan) => !secret || !plan?.effect
    const owed = view.owed.find(({ sorcerer, data }) => sorcerer === who.id && mayGoOn(data.cast?.plan))
    const begun = view.timers.find(
      ({ sorcerer, purpose, data }) => sorcerer === who.id && purpose === 'rite' && mayGoOn(data.plan),
    )
    if (owed && !pick.oneIn(4)) {
      const { type } = owed.data
      if (type === 'backfire') return move('backfire', { owed: owed.id })
      return type === 'pool' && pick.oneIn(3)
        ? move('decline', { owed: owed.id })
        : move(type, { owed: owed.id, ...rolling(pick) })
    }
    if (begun && pick.oneIn(2)) return move('finish', { timer: begun.id, ...rolling(pick) })
    if (pick.oneIn(2)) return move('cast', { ...declared(pick, secret), ...rolling(pick), overdraw: pick.oneIn(2) })
    return pick.of([
      move('begin', { ...declared(pick, secret), increaseRange: pick.int(2, 3) }),
      move('damage'),
      move('learn', { ...spell(pick, pick.of(NAMES)), ...(pick.oneIn(2) && { replaces: pick.of(NAMES) }) }),
      move('forget', { spell: pick.of(NAMES) }),
      move('rest'),
      secret ? move('rest') : { type: 'spelljammer.rest' },
      move('stakes', declared(pick, secret)),
    ])
  },
} satisfies Moves
