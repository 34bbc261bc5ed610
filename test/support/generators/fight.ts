import { anyone, span, type Generators, type Play } from '../moves'

const openly = (generate) => (play: Play) => (play.secret ? null : generate(play))
const seen = ({ secret, pick }: Play) => (secret ? 'gm' : pick.of(['public', 'public', 'gm']))
const words = ({ secret }: Play, open: string) => (secret ? 'Doom' : open)

/** A secret command moves only hidden characters about, and an open one those whom players know. */
const people = ({ view, secret }: Play) =>
  view.characters.filter(({ hidden, presence }) => hidden === secret && presence !== 'mentioned').map(({ id }) => id)
const fighters = (play: Play) => people(play).filter((id) => play.view.fight?.order.includes(id))
const fighter = (play: Play) => play.pick.of(fighters(play))
function victim(play: Play) {
  const { view, pick, secret } = play
  const foes = people({ ...play, secret: false }).filter((id) =>
    view.characters.some((one) => one.id === id && one.healthShown),
  )
  if (foes.length > 0 && pick.oneIn(3)) return pick.of(foes)
  return secret ? anyone(view, pick) : pick.of(people(play))
}
const some = (play: Play) => [victim(play), play.pick.oneIn(2) ? victim(play) : undefined].filter(Boolean)

/** Secret dice would change the dice that fall after them. */
const amount = ({ pick, secret }: Play) => pick.of([1, 3, 7, secret ? 2 : '1d6'])

function withOne(items, { pick }: Play, fields) {
  const item = pick.of(items)
  return item && fields(item)
}

const clocks = ({ view, secret }: Play) => view.clocks.filter(({ name }) => (name === 'Doom') === secret)
const saved = ({ table, secret }: Play) =>
  [...table.ask('foes'), ...table.ask('prep')].filter(({ id }) => id.startsWith('doom') === secret)

function foe(play: Play) {
  const { pick, secret, view } = play
  return {
    name: secret ? 'Lurker' : 'Wolf',
    hidden: secret,
    health: amount(play),
    count: pick.of([1, 3]),
    // Joining would begin a fight, where there is none.
    initiative: secret && !view.fight ? null : pick.of([null, 7]),
    workings: pick.of([[], [{ title: words(play, 'Howling'), lasts: span(pick), visibility: seen(play) }]]),
  }
}

const generators: Generators = {
  'fight.begin': openly(({ pick }) => pick.of([{}, {}, { sides: true }, { by: 'ticks' }])),
  'fight.join'(play) {
    const { view, pick, secret } = play
    const ways = [{}, { initiative: pick.int(1, 4) }, { initiative: amount(play) }, { with: fighter(play) }]
    const place = view.fight?.by === 'ticks' && pick.oneIn(2) ? { tick: pick.int(0, 9), speed: 4 } : pick.of(ways)
    return (view.fight || !secret) && { character: pick.of(people(play)), ...place }
  },
  'fight.add': ({ view, pick, secret }) => ({
    text: `${pick.of(['', '3 '])}${secret ? 'Lurker' : 'guards'} 6${view.fight || !secret ? ' init 2' : ''}`,
    apart: pick.oneIn(3),
    hidden: secret,
  }),
  'fight.join-all': openly(({ pick }) => ({ initiative: pick.of([undefined, '2d6']) })),
  'fight.next': openly(() => ({})),
  'fight.move': (play) =>
    fighter(play) && {
      character: fighter(play),
      ...play.pick.of([{}, { before: fighter(play) }, { after: fighter(play) }, { with: fighter(play) }]),
      together: !play.secret && play.pick.oneIn(3),
    },
  'fight.delay': openly((play) => play.pick.of([{}, { after: fighter(play) }])),
  'fight.sides': openly(({ pick }) => ({ sides: pick.oneIn(3) })),
  'fight.leave': (play) => fighter(play) && { character: fighter(play) },
  'fight.end': openly(({ pick }) => pick.oneIn(3) && {}),

  'character.wound': (play) => ({
    characters: some(play),
    amount: amount(play),
    each: play.pick.oneIn(3),
    visibility: seen(play),
  }),
  'character.heal': (play) => ({ characters: some(play), amount: amount(play), visibility: seen(play) }),
  'character.condition': (play) => ({
    characters: some(play),
    title: words(play, 'Burning'),
    lasts: span(play.pick),
    ...play.pick.of([
      {},
      { harm: amount(play) },
      { modifiers: [{ amount: -1, to: 'casting' }] },
      { turn: fighter(play), edge: 'end' },
    ]),
    visibility: seen(play),
  }),
  'character.affect': (play) => ({
    characters: some(play),
    text: play.pick.of(['hindered for 2 rounds; 2 damage', '-1 die to casting until dawn', 'heal 1']),
    visibility: seen(play),
  }),
  'timer.tie'(play) {
    const timers = play.view.timers.filter(
      ({ counted, title }) => counted === 'round' && (title === 'Doom') === play.secret,
    )
    return withOne(timers, play, ({ id }) => ({
      timer: id,
      turn: fighter(play) ?? null,
      edge: play.pick.of(['start', 'end']),
    }))
  },

  'progress.add': (play) => ({
    name: words(play, 'The guards come'),
    perRound: play.pick.int(0, 1),
    visibility: seen(play),
  }),
  'progress.fill': (play) => withOne(clocks(play), play, ({ id }) => ({ clock: id, by: play.pick.of([1, 2, -1]) })),
  'progress.edit': (play) =>
    withOne(clocks(play), play, ({ id }) => ({ clock: id, segments: play.pick.int(2, 8), visibility: seen(play) })),
  'progress.remove': (play) => withOne(clocks(play), play, ({ id }) => ({ clock: id })),

  'prep.foe': (play) => ({ id: play.secret ? 'doom-foe' : 'wolf', ...foe(play) }),
  'prep.import': (play) => ({ foes: [{ name: 'Marsh eel', health: play.pick.of([3, 'd6']) }] }),
  'prep.copy': (play) => play.secret && { id: 'doom-copy', character: play.pick.of(people(play)) },
  'prep.encounter': (play) => ({
    id: play.secret ? 'doom-night' : 'ambush',
    name: 'Lurker’s ambush',
    foes: [{ ...foe(play), copies: 2 }],
    characters: [{ character: play.pick.of(people(play)), initiative: play.pick.of([null, 5]) }],
    clocks: [{ name: words(play, 'The guards come'), visibility: seen(play) }],
    notes: [{ text: words(play, 'It rains'), visibility: seen(play) }],
  }),
  'prep.remove': (play) => withOne(saved(play), play, ({ id }) => ({ prep: id })),
  'prep.play': (play) => (play.view.fight || !play.secret) && withOne(saved(play), play, ({ id }) => ({ prep: id })),
}

export default generators
