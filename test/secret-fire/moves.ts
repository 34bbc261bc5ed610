import { PHASES } from '../../src/core/words'
import { ARMORS, DOMAINS, HASTES, MAGNITUDES, PATHS } from '../../src/systems/secret-fire/words'
import type { Moves } from '../support/moves'

export default {
  system: 'secret-fire',
  sheet: (pick) => ({
    path: pick.of(PATHS),
    rank: pick.int(0, 8),
    mind: pick.int(-1, 4),
    armor: pick.of(ARMORS),
    firstReturnsAt: pick.of(['noon', 'midnight']),
    moonPhase: pick.of(PHASES),
  }),
  move(view, who, pick, secret) {
    const sorcerer = who.id
    const working = {
      sorcerer,
      title: pick.of(['', 'Ash', 'Thorn', 'Veil']),
      domain: pick.of(DOMAINS),
      magnitude: pick.of([...MAGNITUDES, 'first', 'first']),
      favor: pick.of(['cost', 'roll']),
      strain: pick.of(['cost', 'cost', 'magnitude']),
      haste: pick.oneIn(5) ? [pick.of(HASTES)] : [],
      anchor: pick.of(['', '', 'the mask']),
      overdraw: !pick.oneIn(4),
      concentration: pick.of(['drop', 'both']),
      ...(pick.oneIn(6) && { ripens: { kind: 'time', minutes: pick.int(1, 5000) } }),
      ...(!secret && pick.oneIn(5) && { visibility: pick.of(['gm', 'effect']), effect: 'The lamps gutter' }),
    }
    const targets = pick.oneIn(3) ? [{ sorcerer: pick.of(view.sorcerers).id }, { name: 'A guard', modifier: 1 }] : []
    const cast = { type: 'secret-fire.cast', ...working, targets, bonusDice: pick.int(0, 1) }
    const ritual = view.timers.find((timer) => timer.sorcerer === sorcerer && timer.purpose === 'rite')
    const owed = view.owed.findLast((one) => one.sorcerer === sorcerer)
    const mark = who.marks.at(-1)
    const past = view.journal.find((line) => line.sorcerer === sorcerer && line.kind === 'cast')
    const settle = {
      consequence: { type: 'secret-fire.consequence' },
      costs: { type: 'secret-fire.name-costs' },
      lesser: { type: 'secret-fire.lesser' },
      mark: { type: 'secret-fire.mark', sorcerer, text: 'Ember eyes' },
    }
    return pick.of(
      [
        cast,
        cast,
        cast,
        { type: 'secret-fire.begin-ritual', ...working, takes: { kind: 'time', minutes: pick.int(1, 600) } },
        { type: 'secret-fire.mark', sorcerer, text: 'Ash hair', visibility: pick.of(['public', 'gm']) },
        { type: 'secret-fire.amend-rhythm', sorcerer, moonPhase: pick.of(PHASES), since: pick.of(['always', 'now']) },
        { type: 'sorcerer.edit', sorcerer, sheet: { spent: { ...who.spent, first: pick.int(0, 9) } } },
        !secret && { type: 'secret-fire.stakes', sorcerer, domain: 'harm', magnitude: 'first' },
        ritual && { type: 'secret-fire.finish-ritual', timer: ritual.id, fail: pick.oneIn(4) },
        ritual && { type: 'secret-fire.abandon-ritual', timer: ritual.id },
        owed && { ...settle[owed.data.type], owed: owed.id },
        owed && { ...settle[owed.data.type], owed: owed.id },
        mark && { type: 'secret-fire.edit-mark', sorcerer, mark: mark.id, visibility: pick.of(['public', 'gm']) },
        past && { type: 'secret-fire.amend', entry: past.id, ...pick.of([{ armor: 'heavy' }, { strike: true }]) },
      ].filter(Boolean),
    )
  },
} satisfies Moves
