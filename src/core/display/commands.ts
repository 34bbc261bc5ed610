import * as z from 'zod'
import { command } from '../game/action'
import { freeze } from './frozen'
import { stageFor } from './spotlight'

const set = command(
  'display.set',
  'Curtain or freeze the player display',
  { curtain: z.boolean().optional(), frozen: z.boolean().optional() },
  (tx, { curtain, frozen }) => {
    const { display } = tx.campaign
    display.curtain = curtain ?? display.curtain
    if (frozen !== undefined) display.frozen = frozen ? (display.frozen ?? freeze(tx.before)) : null
  },
  { undoable: false },
)

const clear = command(
  'display.clear',
  'Take the stakes, or the picture and the last cast, off the display',
  {},
  (tx) => {
    const { stage } = tx.campaign
    if (!stageFor(tx, 'table').stakes)
      Object.assign(stage, { cleared: tx.history.lastId(), revealed: null, picture: null })
    stage.stakes = null
  },
)

const dropStakes = command('display.drop-stakes', 'Take the stakes off the display', {}, ({ campaign }) => {
  campaign.stage.stakes = null
})

export const DISPLAY_COMMANDS = [set, clear, dropStakes]
