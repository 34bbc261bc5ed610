import * as z from 'zod'
import { command } from '../game/action'
import { freeze } from './frozen'
import { stageFor } from './spotlight'

const set = command(
  'display.set',
  'Curtain or freeze the player display',
  { curtain: z.boolean().optional(), frozen: z.boolean().optional() },
  (turn, { curtain, frozen }) => {
    const { display } = turn.campaign
    display.curtain = curtain ?? display.curtain
    if (frozen !== undefined) display.frozen = frozen ? (display.frozen ?? freeze(turn.before)) : null
  },
  { undoable: false },
)

const clear = command('display.clear', 'Take the stakes or the last cast off the display', {}, (turn) => {
  const { stage } = turn.campaign
  if (!stageFor(turn, 'table').stakes) Object.assign(stage, { cleared: turn.history.lastId(), revealed: null })
  stage.stakes = null
})

const dropStakes = command('display.drop-stakes', 'Take the stakes off the display', {}, ({ campaign }) => {
  campaign.stage.stakes = null
})

export const DISPLAY_COMMANDS = [set, clear, dropStakes]
