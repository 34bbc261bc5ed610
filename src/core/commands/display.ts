import * as z from 'zod'
import { command } from '../action'
import { plain } from '../turn'
import { liveView } from '../views/player-view'

const set = command(
  'display.set',
  'Curtain or freeze the player display',
  { curtain: z.boolean().optional(), frozen: z.boolean().optional() },
  (turn, { curtain, frozen }) => {
    const { display } = turn.campaign
    display.curtain = curtain ?? display.curtain
    if (frozen !== undefined) display.frozen = frozen ? (display.frozen ?? plain(liveView(turn))) : null
  },
  { undoable: false },
)

const clear = command(
  'display.clear',
  'Take the stakes or the last cast off the display',
  {},
  ({ campaign: { stage } }) => {
    if (stage.stakes) stage.stakes = null
    else stage.entry = null
  },
)

export const DISPLAY_COMMANDS = [set, clear]
