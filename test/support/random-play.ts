import fc from 'fast-check'
import { Refusal } from '../../src/core/refusal'
import { POOL_DISPLAYS } from '../../src/core/words'
import { Pick, type Moves } from './moves'
import type { Table } from './table'

export const ALL_MOVES = Object.values(
  import.meta.glob<Moves>(['../*/moves.ts', '!./moves.ts'], { eager: true, import: 'default' }),
)

/** Each game alone, and then all of them in one campaign. */
export const CAMPAIGNS: [string, Moves[]][] = [
  ...ALL_MOVES.map((moves) => [moves.system, [moves]]),
  ['every game', ALL_MOVES],
]

export function forSeeds(numRuns: number, check: (pick: Pick) => void | Promise<void>) {
  return fc.assert(
    fc.asyncProperty(fc.noShrink(fc.noBias(fc.nat())), async (seed) => void (await check(new Pick(seed)))),
    { numRuns: numRuns * Number(process.env.RUNS ?? 1) },
  )
}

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
    })),
  )
}

const span = (pick: Pick) =>
  pick.of([
    { kind: 'rounds', rounds: pick.int(1, 3) },
    { kind: 'time', minutes: pick.int(1, 4000) },
    { kind: 'scene' },
    { kind: 'night' },
    { kind: 'broken' },
  ])

function gameMove(table: Table, games: Moves[], pick: Pick, hidden: boolean, secret: boolean) {
  const { view } = table
  const who = pick.of(view.sorcerers.filter((sorcerer) => sorcerer.hidden === hidden))
  return games.find(({ system }) => system === who.system)!.move(view, who, pick, secret)
}

/** Anything that the players may notice. */
export function openMove(table: Table, games: Moves[], pick: Pick): object {
  if (!pick.oneIn(3)) return gameMove(table, games, pick, false, false)
  const timer = pick.of(table.view.timers)
  return pick.of([
    { type: 'round.next' },
    { type: 'round.next' },
    { type: 'scene.end', next: pick.of(['', 'The ford']) },
    { type: 'clock.advance', minutes: pick.of([pick.int(1, 90), pick.int(1, 3000), pick.int(1, 60_000)]) },
    { type: 'clock.skip', to: pick.of(['dawn', 'the full moon', 'until everyone is full']), through: true },
    { type: 'journal.jot', text: pick.of(['It rains', '2d6+1']), visibility: 'public' },
    { type: 'timer.add', title: 'The tide', lasts: span(pick) },
    { type: 'session.start' },
    { type: 'campaign.set', pools: pick.of(POOL_DISPLAYS) },
    { type: 'moon.set', cycle: pick.of([28, 29.5]) },
    timer ? { type: 'timer.end', timer: timer.id } : { type: 'round.next' },
  ])
}

/** A command that is wholly GM only. */
export function secretMove(table: Table, games: Moves[], pick: Pick): object {
  if (!pick.oneIn(3)) return gameMove(table, games, pick, true, true)
  const { view } = table
  const [known, hidden] = [false, true].map((state) => pick.of(view.sorcerers.filter((one) => one.hidden === state)))
  const timer = pick.of(view.timers.filter((one) => one.visibility === 'gm' && one.purpose !== 'rite' && !one.system))
  const purpose = pick.of(['working', 'ripening', 'reminder'])
  const newcomer = pick.of(games)
  return pick.of(
    [
      { type: 'journal.note', text: 'The widow lied' },
      { type: 'journal.roll', formula: '3d6' },
      { type: 'timer.add', title: 'Doom', purpose, sorcerer: known.id, visibility: 'gm', lasts: span(pick) },
      { type: 'timer.add', title: 'Doom', purpose, sorcerer: hidden.id, lasts: span(pick) },
      { type: 'sorcerer.add', name: 'Lurker', role: 'npc', system: newcomer.system, sheet: newcomer.sheet(pick) },
      { type: 'sorcerer.move', sorcerer: hidden.id, position: pick.int(1, 6) },
      { type: 'sorcerer.edit', sorcerer: hidden.id, name: `Nemesis ${pick.int(1, 9)}`, benched: pick.oneIn(2) },
      hidden.name === 'Lurker' && { type: 'sorcerer.remove', sorcerer: hidden.id },
      known.system === 'secret-fire' && {
        type: 'secret-fire.mark',
        sorcerer: known.id,
        text: 'Doom',
        visibility: 'gm',
      },
      timer && { type: 'timer.end', timer: timer.id },
      timer && { type: 'timer.extend', timer: timer.id, by: 2 },
    ].filter(Boolean),
  )
}

export function anyMove(table: Table, games: Moves[], pick: Pick): object {
  if (pick.oneIn(8)) return gameMove(table, games, pick, true, false)
  return (pick.oneIn(4) ? secretMove : openMove)(table, games, pick)
}

/** Gives null for a refusal, which random play meets often. */
export function attempt<Result>(work: () => Result): Result | null {
  try {
    return work()
  } catch (fault) {
    if (fault instanceof Refusal) return null
    throw fault
  }
}
