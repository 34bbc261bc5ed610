import { PHASES, TOOK } from '../../src/core/words'
import { ARMORS, DOMAINS, HASTES, MAGNITUDES, PATHS, SEVERITIES } from '../../src/systems/secret-fire/words'
import { anyone, span, type Moves, type Pick } from '../support/moves'

/** Each of the fields, now and then. */
const some = (pick: Pick, fields: object, times = 6) =>
  Object.fromEntries(Object.entries(fields).filter(() => pick.oneIn(times)))

const CONSEQUENCES = [
  'Smoke. Mark: Soot on the tongue',
  'Drained. (effect: lose 1d6 points; -1 die until dawn)',
  'A gift. (effect: gain 3 points)',
]

const workingOf = (pick: Pick) => ({
  title: pick.of(['', 'Ash', 'Thorn', 'Veil']),
  domain: pick.of(DOMAINS),
  magnitude: pick.of([...MAGNITUDES, 'first', 'first']),
  favor: pick.of(['cost', 'roll']),
  strain: pick.of(['cost', 'cost', 'magnitude']),
  anchor: pick.of(['', '', 'the mask']),
  ...some(pick, {
    haste: [pick.of(HASTES)],
    ripens: { kind: 'time', minutes: pick.int(1, 5000) },
    lasts: pick.oneIn(4) ? null : span(pick),
    hold: pick.of(['concentration', 'inside']),
    costs: [pick.of([11, 46, 'A lock of hair', 'A cut (effect: 1 wound; +1 to price for 1 hour)'])],
    attribute: pick.of(['Mind', 'Strength', 'fire']),
    armor: pick.of(ARMORS),
    inflicts: pick.of(['hindered for 1d3 rounds', '1d4 damage; -1 die for the scene', 'lose 2 points']),
    cantripPrice: 2,
    costAdjustment: pick.int(-2, 2),
    extraCosts: pick.int(-1, 1),
    needsRoll: true,
    target: pick.int(5, 14),
  }),
  ...some(pick, { benchmark: 1 }, 12),
})

function planOf(view, pick: Pick) {
  const target = () => ({
    ...pick.of([{ sorcerer: pick.of(view.sorcerers).id }, { character: anyone(view, pick) }, { name: 'A guard' }, {}]),
    ...some(pick, { modifier: pick.int(0, 6), boon: true, dice: `=${pick.int(6, 14)}`, took: pick.of(TOOK) }, 3),
  })
  return {
    ...some(pick, { targets: Array.from({ length: pick.int(1, 3) }, target) }, 2),
    ...some(pick, { apprentices: 1, bonusDice: 1, penaltyDice: 1, modifier: 2, damageDice: '=5', rounds: 2 }),
  }
}

export default {
  system: 'secret-fire',
  sheet: (pick) => ({
    path: pick.of(PATHS),
    rank: pick.int(0, 8),
    mind: pick.int(-1, 4),
    armor: pick.of(ARMORS),
    firstReturnsAt: pick.of(['noon', 'midnight']),
    moonPhase: pick.of(PHASES),
    ...some(pick, { boon: true, marks: [{ text: 'Clay fingers', visibility: pick.of(['public', 'gm']) }] }, 3),
  }),
  move(view, who, pick, secret) {
    const sorcerer = who.id
    const shown = some(pick, { visibility: secret ? 'gm' : pick.of(['public', 'gm']) }, 3)
    const working = workingOf(pick)
    const declared = {
      sorcerer,
      ...working,
      ...planOf(view, pick),
      overdraw: !pick.oneIn(4),
      concentration: pick.of(['drop', 'both']),
      ...(!secret && pick.oneIn(5) && { visibility: pick.of(['gm', 'effect']), effect: 'The lamps gutter' }),
    }
    const dice = some(pick, { dice: pick.of(['=11', String(pick.int(2, 12))]) })
    const cast = { type: 'secret-fire.cast', ...declared, ...dice }
    const ritual = view.timers.find((timer) => timer.sorcerer === sorcerer && timer.purpose === 'rite')
    const owed = pick.of(view.owed.filter((one) => one.sorcerer === sorcerer).slice(-3))
    const maintains = view.timers.some((timer) => timer.sorcerer === sorcerer && timer.hold === 'concentration')
    const mark = who.marks.at(-1)
    const peer = pick.of(view.sorcerers.filter(({ system, hidden }) => system === who.system && hidden === who.hidden))
    const past = view.journal.find((line) => line.character === sorcerer && line.kind === 'cast')
    const ruling = { ...shown, ...some(pick, { result: 66, text: pick.of(CONSEQUENCES) }, 4) }
    const settle = {
      hit: { type: 'owed.hit' },
      recovery: { type: 'owed.recover' },
      consequence: { type: 'secret-fire.consequence', ...ruling },
      costs: { type: 'secret-fire.name-costs', ...some(pick, { costs: [pick.of([21, 'A vow'])] }, 3) },
      concentration: { type: 'secret-fire.concentration', drop: pick.oneIn(2) },
      lesser: { type: 'secret-fire.lesser', lesser: pick.oneIn(2) },
      mark: { type: 'secret-fire.mark', sorcerer, text: 'Ember eyes', ...shown },
    }
    const wound = { type: 'character.wound', characters: [sorcerer], amount: 1, ...(secret && { visibility: 'gm' }) }
    // The offer to drop concentration needs a working and a wound, and goes with the working: left to chance, it is rare.
    const offer = view.owed.find((one) => one.sorcerer === sorcerer && one.data.type === 'concentration')
    if (maintains && pick.oneIn(2)) return offer ? { ...settle.concentration, owed: offer.id } : wound
    const rhythm = pick.of([{ moonPhase: pick.of(PHASES) }, { firstReturnsAt: 'noon' }, { moon: who.moon }])
    const remark = pick.of([
      { visibility: pick.of(['public', 'gm']) },
      { text: 'Cold breath', cause: 'The well' },
      { moveTo: peer.id },
      { strike: true },
    ])
    const correction = pick.of([
      { armor: pick.of(ARMORS) },
      { magnitude: pick.of(MAGNITUDES) },
      { price: pick.int(0, 12) },
      { strike: !past?.struck },
    ])
    return pick.of(
      [
        cast,
        cast,
        cast,
        cast,
        { type: 'secret-fire.begin-ritual', ...declared, takes: span(pick) },
        {
          type: 'secret-fire.mark',
          sorcerer,
          text: pick.of(['Ash hair', 'Clay arm (effect: -1 to casting)']),
          ...shown,
        },
        { type: 'secret-fire.amend-rhythm', sorcerer, ...rhythm, since: pick.of(['always', 'now']) },
        { type: 'sorcerer.edit', sorcerer, sheet: { spent: { first: pick.int(0, 9) } } },
        pick.oneIn(2) && { type: 'secret-fire.consequence', sorcerer, severity: pick.of(SEVERITIES), ...ruling },
        pick.oneIn(3) && { type: 'secret-fire.draw-costs', sorcerer, many: pick.int(1, 3), besides: [11] },
        !secret && { type: 'secret-fire.stakes', sorcerer, ...workingOf(pick) },
        ritual && { type: 'secret-fire.meet-cost', timer: ritual.id, cost: 0, met: !pick.oneIn(4) },
        ritual && {
          type: 'secret-fire.finish-ritual',
          timer: ritual.id,
          fail: pick.oneIn(4),
          ...planOf(view, pick),
          ...dice,
        },
        ritual && { type: 'secret-fire.abandon-ritual', timer: ritual.id },
        owed && { ...settle[owed.data.type], owed: owed.id },
        owed && { ...settle[owed.data.type], owed: owed.id },
        mark && { type: 'secret-fire.edit-mark', sorcerer, mark: mark.id, ...remark },
        past && { type: 'secret-fire.amend', entry: past.id, ...correction },
      ].filter(Boolean),
    )
  },
} satisfies Moves
