import { POOL_DISPLAYS } from '../../../src/core/words'
import { GAMES } from '../../../src/systems'
import { span, type Generators, type Play } from '../moves'
import { baseGame, newStats, rollLine } from './rolls'

/** Secret commands must be wholly GM only, so they are given only these names and words. */
const seen = ({ secret, pick }: Play) => (secret ? 'gm' : pick.of(['public', 'public', 'public', 'gm']))
const words = ({ secret }: Play, open: string) => (secret ? 'Doom' : open)
const openly = (generate) => (play: Play) => (play.secret ? null : generate(play))

const sorcerer = ({ view, pick, secret }: Play) => pick.of(view.sorcerers.filter(({ hidden }) => hidden === secret))
const extra = ({ view, pick, secret }: Play) =>
  pick.of(
    view.characters.filter(({ system, hidden, presence }) => !system && hidden === secret && presence !== 'mentioned'),
  )

/** A secret command takes only what a secret one left. */
function timer({ view, pick, secret }: Play) {
  return pick.of(view.timers.filter(({ title, system }) => !secret || (title === 'Doom' && !system)))
}

function entry({ table, view, pick, secret }: Play, fits) {
  const isHidden = (id) => view.characters.some((one) => one.id === id && one.hidden)
  const lines = table.ask('journal', { limit: 40 }).filter(fits)
  return pick.of(
    lines.filter(
      (line) => !secret || (line.visibility === 'gm' && (isHidden(line.character) || line.story === 'Doom')),
    ),
  )
}

const TABLE = { name: 'Omens', dice: 'd6', rows: [{ from: 1, to: 6, text: 'A crow' }] }

/** One of a game's house numbers, a little higher. */
function nudged(table, pick) {
  if (typeof table === 'number') return table + 1
  if (typeof table !== 'object' || Array.isArray(table) || Object.keys(table).length === 0) return table
  const key = pick.of(Object.keys(table))
  return { [key]: nudged(table[key], pick) }
}

const generators: Generators = {
  'character.add': (play) => ({
    name: play.secret ? 'Lurker' : play.pick.of(['Brann', 'Ghoul']),
    role: play.secret ? 'npc' : play.pick.of(['player', 'npc']),
    hidden: play.secret,
    health: play.pick.of([null, 4, 12]),
    side: play.pick.of(['', 'The watch']),
    ...newStats(play),
  }),
  'character.edit': (play) =>
    extra(play) && {
      character: extra(play).id,
      ...play.pick.of([
        { knownAs: play.secret ? 'Doom' : 'the hooded one' },
        { notes: 'Doom' },
        { health: 9 },
        newStats(play),
      ]),
    },
  'character.remove': (play) => extra(play) && { character: extra(play).id },
  'sorcerer.add'({ games, pick, secret }) {
    const { system, sheet } = pick.of(games)
    return {
      name: secret ? 'Lurker' : 'Newcomer',
      role: 'npc',
      hidden: secret,
      benched: pick.oneIn(3),
      system,
      sheet: sheet(pick),
    }
  },
  'sorcerer.edit': (play) => ({
    sorcerer: sorcerer(play).id,
    name: `${play.secret ? 'Nemesis' : 'Friend'} ${play.pick.int(1, 9)}`,
    benched: play.pick.oneIn(4),
  }),
  // A position counts hidden sorcerers, so the ends are the only places that mean the same without them.
  'sorcerer.move': (play) => ({
    sorcerer: sorcerer(play).id,
    position: play.secret ? play.pick.int(1, 6) : play.pick.of([1, 200]),
  }),
  'sorcerer.remove'({ view, secret }) {
    const leaving = view.sorcerers.find(({ name }) => name === (secret ? 'Lurker' : 'Newcomer'))
    return leaving && { sorcerer: leaving.id }
  },

  'clock.advance': openly(({ pick }) => ({
    minutes: pick.of([pick.int(1, 90), pick.int(1, 3000), pick.int(1, 60_000)]),
  })),
  'clock.skip': openly(({ pick }) => ({
    to: pick.of(['dawn', 'the full moon', 'until everyone is full']),
    through: true,
  })),
  'clock.rest': openly(() => ({ through: true })),
  'clock.set': openly(({ view, pick }) => ({
    day: Math.floor(view.clock.minute / 1440) + pick.int(1, 3),
    time: '14:30',
  })),
  'round.next': openly(() => ({})),
  'scene.name': openly(({ pick }) => ({ name: pick.of(['', 'The ford', 'The mill']) })),
  'scene.end': openly(({ pick }) => ({ next: pick.of(['', 'The ford']) })),
  'scene.clear': ({ view, pick, secret }) => ({
    characters: view.characters.flatMap(({ id, role, hidden, presence }) =>
      role === 'npc' && presence === 'table' && hidden === secret && pick.oneIn(4) ? id : [],
    ),
    clocks: view.clocks.flatMap(({ id, name }) => ((name === 'Doom') === secret ? id : [])),
  }),
  'session.start': openly(() => ({})),
  'session.name': openly(() => ({ name: 'The long night' })),

  'timer.add'(play) {
    const { view, pick, secret } = play
    const visibility = secret ? 'gm' : pick.of(['public', 'effect'])
    return {
      title: words(play, 'The tide'),
      lasts: span(pick),
      purpose: pick.of(['working', 'ripening', 'reminder']),
      sorcerer: pick.of([undefined, pick.of(view.sorcerers.filter(({ hidden }) => secret || !hidden)).id]),
      anchor: pick.of(['', words(play, 'the lintel')]),
      visibility,
      effect: words(play, 'The air is cold'),
    }
  },
  'timer.edit'(play) {
    const { pick, secret } = play
    const change = pick.of([
      { lasts: span(pick) },
      { hold: 'inside' },
      { visibility: secret ? 'gm' : pick.of(['public', 'effect', 'gm']) },
    ])
    const { id, purpose } = timer(play) ?? {}
    return id && purpose !== 'rite' && { timer: id, ...change }
  },
  'timer.extend': (play) => timer(play) && { timer: timer(play).id, by: 2 },
  'timer.end': (play) => timer(play) && { timer: timer(play).id },
  'anchor.break': (play) => ({ anchor: words(play, 'the lintel') }),

  'owed.waive'({ view, pick, secret }) {
    const hidden = view.sorcerers.filter((one) => one.hidden === secret).map(({ id }) => id)
    const row = pick.of(view.owed.filter((one) => hidden.includes(one.sorcerer)))
    return row && { owed: row.id }
  },
  'owed.waive-optional': (play) => (play.secret ? { sorcerer: sorcerer(play).id } : {}),

  'journal.note': (play) => ({ text: words(play, 'It rains'), visibility: seen(play) }),
  'journal.roll': (play) => ({ formula: '3d6', visibility: seen(play) }),
  'journal.jot': (play) => ({
    text: play.pick.of([words(play, 'It rains'), '2d6+1', rollLine(play)]),
    visibility: seen(play),
  }),
  'journal.edit'(play) {
    const note = entry(play, ({ type }) => type === 'note')
    return note && { entry: note.id, text: words(play, 'It pours') }
  },
  'journal.reveal'(play) {
    const line = entry(play, ({ kind }) => kind !== 'sheet')
    return line && { entries: [line.id], visibility: play.secret ? 'gm' : play.pick.of(['public', 'gm']) }
  },
  'journal.strike'(play) {
    const line = entry(play, ({ struck }) => struck === false)
    return line && { entry: line.id }
  },
  'journal.lift'(play) {
    const line = entry(play, ({ struck }) => struck)
    return line && { entry: line.id }
  },

  'table.set': ({ secret }) => ({ tables: [{ id: secret ? 'dooms' : 'omens', ...TABLE }] }),
  'table.remove': ({ secret }) => ({ table: secret ? 'dooms' : 'omens' }),
  'table.roll': (play) => ({ table: 'omens', visibility: seen(play) }),

  'display.set': openly(({ view, pick }) => ({
    curtain: !view.display.curtain && pick.oneIn(8),
    frozen: pick.oneIn(3),
  })),
  'display.clear': openly(() => ({})),
  'display.drop-stakes': openly(() => ({})),

  'campaign.set': (play) =>
    play.secret ? { wikiFooter: '' } : play.pick.of([{ pools: play.pick.of(POOL_DISPLAYS) }, baseGame(play)]),
  'rules.set': openly(({ games, pick }) => ({ system: pick.of(games).system, rules: {} })),
  'numbers.set': openly(({ games, pick }) => {
    const { system } = pick.of(games)
    return { system, numbers: nudged(GAMES.find(({ id }) => id === system).numbers?.parse({}) ?? {}, pick) }
  }),
  'numbers.reset': openly(({ games, pick }) => ({ system: pick.of(games).system })),
}

export default generators
