// What a change of rules would do to each sorcerer, found by playing it with nothing committed.
import * as z from 'zod'
import { allSorcerers, lookUp } from '../campaign/campaign'
import { isSorcerer } from '../characters/character'
import { CORE_COMMANDS } from '../commands'
import { query } from '../game/action'
import { gameOf, type Command, type Prospect, type World } from '../game/game'
import { play } from '../play'
import { refuse } from '../refusal'

export interface Compared {
  name: string
  /** Null where they could not cast it before, or no longer can. */
  before: Prospect | null
  after: Prospect | null
}

function prospectsOf(world: World, id: string): Map<string, Prospect> {
  const one = lookUp(world.campaign.characters, id)
  const rows = one && isSorcerer(one) ? gameOf(world, one.system).prospects?.(world, one) : undefined
  return new Map(rows?.map((row) => [row.id ?? row.name, row]))
}

function differs({ before, after }: Compared): boolean {
  if (!before || !after) return true
  const apart = (a: number | null, b: number | null): boolean =>
    a === null || b === null ? a !== b : Math.abs(a - b) > 1e-9
  return apart(before.chance, after.chance) || apart(before.castsADay, after.castsADay) || before.total !== after.total
}

/** Only the sorcerers and the rows that the command changes. */
export const beforeAfter = query('before-after', { command: z.looseObject({ type: z.string() }) }, (world, given) => {
  const commands: Command[] = [...CORE_COMMANDS, ...world.games.flatMap((game) => game.commands)]
  const command =
    commands.find(({ type }) => type === given.command.type) ?? refuse('invalid', '"command" must change a rule.')
  let ids = 0
  const { after } = play(world, command, given.command, { roll: () => 1, newId: () => `previewed-${++ids}` })
  return allSorcerers(world.campaign).flatMap(({ id, name }) => {
    const [was, is] = [prospectsOf(world, id), prospectsOf(after, id)]
    const rows = [...new Set([...is.keys(), ...was.keys()])]
      .map((key): Compared => {
        const [before = null, after = null] = [was.get(key), is.get(key)]
        return { name: (after ?? before)?.name ?? key, before, after }
      })
      .filter(differs)
    return rows.length > 0 ? { id, name, rows } : []
  })
})
