import * as z from 'zod'
import { addSorcerer } from '../../core/characters/commands'
import { CORE_COMMANDS } from '../../core/commands'
import { command, type InputOf, type ResultOf } from '../../core/game/action'
import type { Command, Query } from '../../core/game/game'
import { CORE_QUERIES } from '../../core/queries'
import { refuse } from '../../core/refusal'
import { GAMES } from '../../systems'
import { games } from './games'
import { importCalendar } from './import-calendar'

export { games }

// The campaign file carries these two out; the rules only check their form.
const STEPS = [command('undo', 'Undo', {}, () => {}), command('redo', 'Redo', {}, () => {})]

const COMMANDS = [
  addSorcerer(games),
  ...CORE_COMMANDS,
  importCalendar,
  ...STEPS,
  ...GAMES.flatMap((game) => [...game.commands]),
]
const QUERIES = [...CORE_QUERIES, ...GAMES.flatMap((game) => [...game.queries])]

export type AnyCommand = InputOf<(typeof COMMANDS)[number]>
export type AnyQuery = InputOf<(typeof QUERIES)[number]>
export type CommandResult<Type> = ResultOf<(typeof COMMANDS)[number], Type>
export type QueryResult<Type> = ResultOf<(typeof QUERIES)[number], Type>

function finder<Action extends { type: string }>(actions: Action[]): (input: unknown) => Action {
  const byType = new Map(actions.map((action) => [action.type, action]))
  return (input) => {
    const type = typeof input === 'object' && input !== null && 'type' in input ? input.type : undefined
    if (typeof type !== 'string') refuse('invalid', '"type" is missing: a command looks like {"type":"round.next"}.')
    const action = byType.get(type)
    if (action) return action
    const kin = [...byType.keys()].filter((known) => known.split('.')[0] === type.toLowerCase().split('.')[0])
    const fix = kin.length > 0 ? `Use one of ${kin.join(', ')}.` : '"cresset schema" lists them all.'
    return refuse('unknown-command', `"type" is "${type.slice(0, 60)}", which is no command. ${fix}`)
  }
}

export const commandFor = finder<Command>(COMMANDS)
export const queryFor = finder<Query>(QUERIES)

export function commandSchema(): object {
  return z.toJSONSchema(z.union(COMMANDS.map(({ schema }) => schema)).meta({ title: 'Cresset commands' }), {
    io: 'input',
  })
}
