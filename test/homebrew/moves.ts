import { span, type Moves, type Pick } from '../support/moves'
import { hedge, preset } from './games'

const GAMES = Object.fromEntries(['slots', 'mana', 'roll-to-cast'].map((id) => [id, preset(id)]))

/** Each of the fields, now and then. */
const some = (pick: Pick, fields: object, times = 6) =>
  Object.fromEntries(Object.entries(fields).filter(() => pick.oneIn(times)))

/** The game that a sorcerer plays now, since play may have replaced a preset with another. */
const gameOf = (who) => ('wits' in who.values ? hedge() : GAMES[who.game])

function planOf({ workings, options }, pick: Pick) {
  const { spells, rows, columns } = workings
  return {
    working: spells ? pick.of(spells).id : `${pick.of(rows).id}/${pick.of(columns).id}`,
    options: options.filter(() => pick.oneIn(3)).map(({ id }) => id),
    ...some(pick, { slot: pick.int(1, 3), priceAdjustment: pick.int(-1, 2), modifier: -3, bonusDice: pick.int(-1, 2) }),
    ...some(pick, { target: pick.int(2, 14), title: pick.of(['Ash', 'Thorn']) }),
  }
}

export default {
  system: 'homebrew',
  sheet: (pick) => ({
    game: pick.of(Object.keys(GAMES)),
    values: { level: pick.int(1, 9) },
    ...some(pick, { marks: [{ text: 'Clay fingers', visibility: pick.of(['public', 'gm']) }] }, 3),
  }),
  move(view, who, pick, secret) {
    const sorcerer = who.id
    const game = gameOf(who)
    const shown = some(pick, { visibility: secret ? 'gm' : pick.of(['public', 'gm']) }, 3)
    const target = {
      ...pick.of([
        { character: pick.of(view.characters.filter(({ presence }) => presence !== 'mentioned')).id },
        { name: 'A guard' },
      ]),
      ...some(pick, { took: pick.of(['lesser', 'none']), each: true }, 3),
    }
    const cast = {
      type: 'homebrew.cast',
      sorcerer,
      ...planOf(game, pick),
      ...some(pick, { targets: [target] }, 2),
      ...some(pick, { damage: '1d6', healing: 3, lasts: pick.oneIn(4) ? null : span(pick) }),
      ...(game.roll.kind !== 'none' && some(pick, { dice: pick.of(['=11', '2', '1']) }, 3)),
      ...(!secret && pick.oneIn(5) && { visibility: pick.of(['gm', 'effect']), effect: 'The lamps gutter' }),
      overdraw: !pick.oneIn(4),
    }
    const owed = pick.of(view.owed.filter((one) => one.sorcerer === sorcerer).slice(-3))
    const ruling = { ...shown, ...some(pick, { result: pick.int(1, 12), text: 'Smoke. Mark: Soot on the tongue' }, 4) }
    const settle = {
      hit: { type: 'owed.hit' },
      recovery: { type: 'owed.recover' },
      concentration: { type: 'owed.concentration', drop: pick.oneIn(2), ...some(pick, { roll: { target: 9 } }, 2) },
      table: { type: 'homebrew.consequence', ...ruling },
      mark: { type: 'homebrew.mark', text: 'Ember eyes', ...shown },
    }
    const mark = who.marks.at(-1)
    const past = view.journal.find((line) => line.character === sorcerer && line.kind === 'cast')
    const rest = { type: 'homebrew.rest', rest: pick.of(who.rests).id }
    const [store] = Object.keys(who.resources)
    const edited = pick.of([hedge(), { ...GAMES[who.game], about: 'Changed', options: [] }])
    return pick.of(
      [
        ...Array(5).fill(cast),
        { type: 'homebrew.mark', sorcerer, text: 'Ash hair', ...shown },
        { ...rest, sorcerers: [sorcerer], takesTime: false },
        !secret && pick.oneIn(2) && { ...rest, endScene: pick.oneIn(2) },
        !secret && { type: 'homebrew.stakes', sorcerer, ...planOf(game, pick) },
        !secret && pick.oneIn(3) && { type: 'homebrew.keep', id: who.game, game: edited, removing: true },
        pick.oneIn(2) &&
          pick.of([
            { type: 'homebrew.keep', id: 'spare', game: hedge() },
            { type: 'homebrew.remove', game: 'spare' },
            { type: 'homebrew.spells', game: 'slots', spells: [{ id: 'hail', name: 'Hail', damage: '(slot)d4' }] },
          ]),
        store && { type: 'sorcerer.edit', sorcerer, sheet: { spent: { [store]: pick.int(0, 9) } } },
        who.tables[0] && { type: 'homebrew.consequence', sorcerer, table: who.tables[0].id, ...ruling },
        owed && { ...settle[owed.data.type], owed: owed.id },
        owed && { ...settle[owed.data.type], owed: owed.id },
        mark && { type: 'homebrew.unmark', sorcerer, mark: mark.id },
        past && {
          type: 'homebrew.amend',
          entry: past.id,
          ...pick.of([{ price: pick.int(0, 4) }, { strike: !past.struck }]),
        },
      ].filter(Boolean),
    )
  },
} satisfies Moves
