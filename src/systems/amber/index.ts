import demo from '../../../resources/amber/demo.json'
import reference from '../../../resources/amber/reference.json'
import type { Game } from '../../core/game/game'
import { capital } from '../../core/words'
import { amend, amendable } from './amend'
import { judge, owedWords } from './blows'
import { BREAKING_COMMANDS, finishUnraveling } from './breaking'
import { HAND_COMMANDS } from './by-hand'
import { cast } from './cast'
import { DESK_QUERIES } from './desk'
import { due, FACTS, refund, timerData, type SeenFact } from './facts'
import { formOf, sheetFrom } from './form'
import { finishHanging, HANGING_COMMANDS } from './hanging'
import { isRite } from './kit'
import { narrate } from './narrate'
import { prospects } from './prospects'
import { passTime, restNeeded } from './racks'
import { advanceQueue } from './rites'
import { seat } from './seat'
import { houseRules, numbers } from './settings'
import { form, sheet, type SeenSheet, type Sheet, type SheetForm } from './sheet'
import { unravelingsOf } from './standing-spells'
import { lift, strike } from './strike'
import { card, playerCard, view } from './views'
import { ATTRIBUTES, SYSTEM } from './words'

export const amber = {
  id: SYSTEM,
  name: 'Amber',
  base: 'diceless',
  form,
  sheet,
  facts: FACTS,
  stored: { timer: timerData, due, refund },
  houseRules,
  numbers,
  commands: [cast, judge, ...HANGING_COMMANDS, ...BREAKING_COMMANDS, ...HAND_COMMANDS, amend],
  queries: [...DESK_QUERIES, amendable],
  reference,
  demo,
  sheetFrom,
  formOf,
  statNumbers: (_, held) => Object.fromEntries(ATTRIBUTES.map((attribute) => [capital(attribute), held[attribute]])),
  card,
  playerCard,
  seat,
  view,
  prospects,
  owedWords,
  narrate,
  passTime,
  fullAt: (world, { sheet }) => world.campaign.clock.minute + restNeeded(world, sheet),
  timerDue(tx, timer) {
    if (!isRite(timer)) return
    if (timer.data.type === 'hanging') finishHanging(tx, timer, timer.data.hung)
    else finishUnraveling(tx, timer, timer.data)
  },
  ritesOn: unravelingsOf,
  timerEnded(tx, timer) {
    if (isRite(timer)) advanceQueue(tx, timer)
  },
  inScene: (_, { sheet }) => sheet.stance !== 'aware',
  // Nobody holds the Pattern in mind from one scene to the next.
  sceneEnded: (_, { sheet }) => void (sheet.stance = 'aware'),
  strike,
  lift,
} satisfies Game<SheetForm, Sheet, SeenSheet, SeenFact>
