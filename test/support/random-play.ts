import fc from 'fast-check'
import { unlessRefused } from '../../src/core/refusal'
import { commandSchema, games as registered } from '../../src/host/games/rulebook'
import { Pick, statBlock, type Generators, type Moves } from './moves'
import type { Table } from './table'

export const ALL_MOVES = Object.values(
  import.meta.glob<Moves>(['../*/moves.ts', '!./moves.ts'], { eager: true, import: 'default' }),
).filter(({ system }) => registered.some(({ id }) => id === system))

const GENERATORS: Generators = Object.assign(
  {},
  ...Object.values(import.meta.glob('./generators/*.ts', { eager: true, import: 'default' })),
)

/** Each game alone, and then all of them in one campaign. */
export const CAMPAIGNS: [string, Moves[]][] = [
  ...ALL_MOVES.map((moves) => [`${moves.system} @sweep`, [moves]]),
  ['every game', ALL_MOVES],
]

export function forSeeds(numRuns: number, check: (pick: Pick) => void | Promise<void>) {
  return fc.assert(
    fc.asyncProperty(fc.noShrink(fc.noBias(fc.nat())), async (seed) => void (await check(new Pick(seed)))),
    { numRuns: numRuns * Number(process.env.RUNS ?? 1) },
  )
}

const FORMS = commandSchema().anyOf.flatMap((form) => form.oneOf ?? form.anyOf ?? form)
const typesOf = (forms) => forms.map(({ properties }) => properties.type.const)
export const COMMAND_TYPES = typesOf(FORMS)

/** The actions for which the GM chooses who sees them. An edit's `visibility` shows or hides something older. */
export const CAN_BE_SECRET = new Set(
  typesOf(FORMS.filter(({ properties }) => 'visibility' in properties)).filter(
    (type) => !/edit|reveal|stakes/.test(type),
  ),
)

/** For each game: two players, a known NPC and a hidden one. */
export function company(games: Moves[], pick: Pick) {
  return games.flatMap(({ system, sheet }) =>
    ['first', 'second', 'open', 'hidden'].map((part) => ({
      type: 'sorcerer.add',
      id: `${system}-${part}`,
      name: part === 'hidden' ? `Nemesis-${system}` : `${part} of ${system}`,
      role: part === 'open' || part === 'hidden' ? 'npc' : 'player',
      hidden: part === 'hidden',
      system,
      sheet: sheet(pick),
      health: 30,
      stats: statBlock(pick),
    })),
  )
}

/** Known foes, whose count and health words players see. */
export const FOES = [
  { type: 'character.add', id: 'mob', name: 'Cultists', hidden: false, health: 3, count: 5, healthShown: true },
  { type: 'character.add', id: 'ogre', name: 'Ogre', hidden: false, health: 6, healthShown: true },
].map((foe, seed) => ({ ...foe, stats: statBlock(new Pick(seed)) }))

function gameMove(table: Table, games: Moves[], pick: Pick, hidden: boolean, secret: boolean) {
  const { view } = table
  const who = pick.of(view.sorcerers.filter((sorcerer) => sorcerer.hidden === hidden))
  return games.find(({ system }) => system === who.system)!.move(view, who, pick, secret)
}

const HARMS = [
  'character.wound',
  'character.heal',
  'character.condition',
  'fight.join',
  'character.attack',
  'journal.reroll',
  'owed.hit',
]

/** Any command but a game's own. Those of a fight come more often than the rest. */
function coreMove(table: Table, games: Moves[], pick: Pick, secret: boolean): object {
  const play = { table, view: table.view, games, pick, secret }
  for (;;) {
    // Nothing new shows on a display that is curtained or frozen, so neither lasts long.
    if (!secret && (play.view.display.curtain || play.view.display.frozen) && pick.oneIn(2))
      return { type: 'display.set', curtain: false, frozen: false }
    const common = secret
      ? HARMS
      : [
          'round.next',
          'fight.next',
          'fight.next',
          'fight.join-all',
          'clock.advance',
          'character.wound',
          'character.attack',
          'journal.reroll',
          'owed.hit',
          'owed.recover',
        ]
    const type = pick.of(pick.oneIn(3) ? common : Object.keys(GENERATORS))
    const fields = GENERATORS[type](play)
    if (fields) return JSON.parse(JSON.stringify({ type, ...fields }))
  }
}

/** Anything that the players may notice. */
export function openMove(table: Table, games: Moves[], pick: Pick): object {
  return pick.int(1, 5) > 2 ? gameMove(table, games, pick, false, false) : coreMove(table, games, pick, false)
}

/** One whom players know does something that they are not to know of. */
function knownSorcerersSecret(table: Table, games: Moves[], pick: Pick): object {
  const command = gameMove(table, games, pick, false, false)
  return CAN_BE_SECRET.has(command.type) ? { ...command, visibility: 'gm' } : secretMove(table, games, pick)
}

/** A command that is wholly GM only, by anyone and aimed at anyone. */
export function secretMove(table: Table, games: Moves[], pick: Pick): object {
  const kind = pick.int(1, 7)
  if (kind > 5) return knownSorcerersSecret(table, games, pick)
  return kind > 2 ? gameMove(table, games, pick, true, true) : coreMove(table, games, pick, true)
}

export function anyMove(table: Table, games: Moves[], pick: Pick): object {
  if (pick.oneIn(8)) return gameMove(table, games, pick, true, false)
  return (pick.oneIn(4) ? secretMove : openMove)(table, games, pick)
}

/** Gives null for a refusal, which random play meets often. */
export const attempt = <Result>(work: () => Result) => unlessRefused(work) ?? null
