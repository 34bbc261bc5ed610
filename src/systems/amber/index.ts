import demo from '../../../resources/amber/demo.json'
import reference from '../../../resources/amber/reference.json'
import type { Game } from '../../core/game/game'
import { BREAKING_COMMANDS, finishUnraveling } from './breaking'
import { HAND_COMMANDS, sceneEnded } from './by-hand'
import { CAST_COMMANDS } from './cast'
import { DESK_QUERIES } from './desk'
import type { Fact } from './facts'
import { finishHanging, HANGING_COMMANDS } from './hanging'
import { houseRules } from './house-rules'
import { SYSTEM } from './kit'
import { narrate } from './narrate'
import { form, passTime, restNeeded, sheetFrom, type Form, type Sheet } from './sheet'
import { closeRanks, isRite } from './timers'
import { card, playerCard, view } from './views'

export const amber = {
  id: SYSTEM,
  name: 'Amber',
  form,
  houseRules,
  commands: [...CAST_COMMANDS, ...HANGING_COMMANDS, ...BREAKING_COMMANDS, ...HAND_COMMANDS],
  queries: DESK_QUERIES,
  reference,
  demo,
  sheetFrom,
  formOf: (sheet) => sheet,
  card,
  playerCard,
  view,
  narrate,
  passTime,
  fullAt: (world, { sheet }) => world.campaign.clock.minute + restNeeded(world, sheet),
  riteDue(turn, timer) {
    if (!isRite(timer)) return
    delete turn.campaign.timers[timer.id]
    if (timer.data.type === 'hanging') finishHanging(turn, timer, timer.data.hung)
    else finishUnraveling(turn, timer, timer.data)
  },
  timerEnded(turn, timer) {
    if (isRite(timer)) closeRanks(turn, timer)
  },
  sceneEnded,
} satisfies Game<Form, Sheet, Fact>
