// What a scene leaves behind: NPCs who would stay on the display, and clocks that would go on filling.
import * as z from 'zod'
import { allCharacters, characterIn, inOrder } from '../campaign/campaign'
import { changeCharacter } from '../characters/commands'
import { allies } from '../characters/roster'
import * as field from '../fields'
import { command } from '../game/action'
import type { World } from '../game/game'
import { coreFact } from '../journal/reading'
import { clockIn, removeClock } from '../progress/filling'
import { LIMITS } from '../words'

/** Those of the scene that ended last. The party's allies stay, as does a hidden NPC who had no part in it. */
function leftBehind({ campaign, history }: World): { characters: string[]; clocks: string[] } {
  const endBefore = (id: number): number =>
    history.search({ kind: 'time' }).find((entry) => entry.id < id && coreFact(entry)?.type === 'scene-ended')?.id ?? 0
  const ended = endBefore(Infinity)
  // A scene in which only time passed does not count.
  const after = endBefore(history.search({}).find(({ id, kind }) => id < ended && kind !== 'time')?.id ?? 0)
  const isAlly = allies(campaign)
  const characters = allCharacters(campaign)
    .filter((one) => one.presence === 'table' && !isAlly(one))
    .filter(({ id, hidden }) => !hidden || history.search({ character: id, after }).some(Boolean))
  const clocks = inOrder(campaign.clocks).filter(({ cause, perRound }) => cause > after || perRound > 0)
  return { characters: characters.map(({ id }) => id), clocks: clocks.map(({ id }) => id) }
}

const LEFT_OUT = 'Left out, those of the scene that ended last'

export const clearStage = command(
  'scene.clear',
  'Clear the stage',
  {
    characters: z.array(field.id).max(LIMITS.characters).optional().describe(`They go offstage. ${LEFT_OUT}`),
    clocks: z.array(field.id).max(LIMITS.clocks).optional().describe(`They end. ${LEFT_OUT}`),
  },
  (tx, given) => {
    const left = leftBehind(tx)
    const { characters = left.characters, clocks = left.clocks } = given
    for (const id of characters) changeCharacter(tx, characterIn(tx.campaign, id, 'characters'), { benched: true })
    for (const id of new Set(clocks)) removeClock(tx, clockIn(tx, id))
    return { characters, clocks }
  },
)
