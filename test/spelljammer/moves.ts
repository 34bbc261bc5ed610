import { LEVELS, USES } from '../../src/systems/spelljammer/words'
import { anyone, type Moves, type Pick } from '../support/moves'

const NAMES = ['Starlance', 'Featherstep', 'Hull Ward', 'Call Gulls']

const spell = (pick: Pick, name: string) => ({
  name,
  chance: pick.int(30, 90),
  cost: pick.int(0, 3),
  range: pick.of([60, 120, null, 'touch']),
  duration: pick.of([null, { kind: 'rounds', rounds: 6 }, { kind: 'time', minutes: 90 }, { kind: 'scene' }]),
  damage: pick.of([null, '8d6', '3d10+2']),
  components: pick.of(['both', 'verbal', 'somatic']),
  ritual: pick.oneIn(8),
})

const secrecy = (pick: Pick, secret: boolean) =>
  secret
    ? pick.of([{}, { visibility: 'gm' }])
    : pick.of([{}, {}, {}, { visibility: 'gm' }, { visibility: 'effect', effect: 'The lanterns gutter' }])

const aim = (view, pick: Pick) => {
  const one = () => ({
    character: anyone(view, pick),
    took: pick.of(['full', 'full', 'lesser', 'none']),
  })
  return pick.of([{}, {}, { targets: ['the bosun', { name: 'the cook' }] }, { targets: [one(), one()] }])
}

const declared = (pick: Pick) => ({
  spell: pick.of(NAMES),
  modify: pick.oneIn(5),
  intent: pick.of(['', 'in green']),
  displacement: pick.oneIn(5),
  trickery: pick.oneIn(3),
  split: pick.of([1, 1, 2, 4]),
  triad: pick.of([1, 1, 1, 2, 3]),
  spread: pick.oneIn(2),
  slow: pick.oneIn(5),
  ...(pick.oneIn(4) && {
    modifier: pick.int(-9, 9),
    sorceryModifier: pick.int(-90, 60),
    costAdjustment: pick.int(-2, 2),
  }),
  ...(pick.oneIn(4) && { effects: pick.of(['-5 to casting', 'dazed for 1 hour; 2 damage', 'lose 3 points']) }),
  ...(pick.oneIn(8) && { chance: pick.int(20, 99) }),
})

const rolling = (pick: Pick) => ({
  ...(pick.oneIn(2) && { dice: [pick.int(1, 100)] }),
  ...(pick.oneIn(4) && { levels: { [pick.of(USES)]: pick.of(LEVELS) }, degradation: pick.int(0, 50) }),
  ...(pick.oneIn(3) && { rollDamage: true }),
  ...(pick.oneIn(10) && { damageDice: '=9' }),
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
    const said = () => ({ ...aim(view, pick), ...secrecy(pick, secret) })
    // A cast declared with an effect for the players would show it when it is finished.
    const goingOn = () => ({ ...rolling(pick), ...said(), ...(secret && { visibility: 'gm' }) })
    const owed = view.owed.find(({ sorcerer }) => sorcerer === who.id)
    const begun = view.timers.find(({ sorcerer, purpose }) => sorcerer === who.id && purpose === 'rite')
    if (owed && !pick.oneIn(4)) {
      const { type } = owed.data
      if (type === 'damage') return move('damage', { entry: owed.cause })
      if (type === 'backfire')
        return move('backfire', { owed: owed.id, ...pick.of([{}, { result: 3 }, { text: 'The rigging smokes' }]) })
      return type === 'pool' && pick.oneIn(3)
        ? move('decline', { owed: owed.id, ...(pick.oneIn(3) && { visibility: 'gm' }) })
        : move(type, { owed: owed.id, ...goingOn() })
    }
    if (begun && pick.oneIn(2)) return move('finish', { timer: begun.id, ...goingOn() })
    if (pick.oneIn(2)) return move('cast', { ...declared(pick), ...said(), ...rolling(pick), overdraw: pick.oneIn(2) })
    const cast = view.journal.find(
      ({ character, kind, visibility }) => character === who.id && kind === 'cast' && (!secret || visibility === 'gm'),
    )
    const correction = pick.of([{ points: pick.int(0, 6) }, { pool: pick.int(0, 3) }, { strike: pick.oneIn(2) }])
    return pick.of([
      move('begin', { ...declared(pick), ...said(), increaseRange: pick.int(2, 3) }),
      move('damage', pick.oneIn(4) ? { damageDice: '=11' } : {}),
      move('learn', { ...spell(pick, pick.of(NAMES)), ...(pick.oneIn(2) && { replaces: pick.of(NAMES) }) }),
      move('forget', { spell: pick.of(NAMES) }),
      move('rest'),
      secret ? move('rest') : { type: 'spelljammer.rest', ...(pick.oneIn(2) && { hours: 2 }) },
      move('stakes', { ...declared(pick), ...secrecy(pick, secret) }),
      cast ? { type: 'spelljammer.amend', entry: cast.id, ...correction } : move('rest'),
    ])
  },
} satisfies Moves
