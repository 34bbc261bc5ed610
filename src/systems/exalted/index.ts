import demo from '../../../resources/exalted/demo.json'
import reference from '../../../resources/exalted/reference.json'
import { placeOf } from '../../core/fight/ticks'
import type { Game } from '../../core/game/game'
import { capital } from '../../core/words'
import { board } from './board'
import { BOOK_COMMANDS } from './book'
import { CAST_COMMANDS } from './cast'
import { amend, cost, lift, refund, strike } from './corrections'
import { DESK_QUERIES } from './desk'
import { freeOdds, freeRoll } from './dice'
import { DISTRACTION_COMMANDS } from './distraction'
import { ESSENCE_COMMANDS } from './essence'
import { due, FACTS, type SeenFact } from './facts'
import { TRACK_COMMANDS } from './fight-commands'
import { fight, waived, wounded } from './fight-hooks'
import { form, formOf, sheetFrom, type SheetForm } from './form'
import { accrueResearch, INVENTION_COMMANDS } from './invention'
import { clearOwed } from './kit'
import { gauges, motesOf, poolLine } from './motes'
import { narrate } from './narrate'
import { prospects } from './prospects'
import { fullAt, recover } from './recovery'
import { seat } from './seat'
import { houseRules, numbers, numbersOf } from './settings'
import { ageShaping, lapsesAt, lapseShaping, riteDue, timerEnded } from './shaping'
import { sheet, type SeenSheet, type Sheet } from './sheet'
import { trial } from './trials'
import { card, owedWords, playerCard, publicSheet, view } from './views'
import { SYSTEM, TRAITS } from './words'

export const exalted = {
  id: SYSTEM,
  name: 'Exalted',
  base: 'exalted',
  form,
  sheet,
  facts: FACTS,
  stored: { due, refund },
  houseRules,
  numbers,
  commands: [
    ...CAST_COMMANDS,
    ...DISTRACTION_COMMANDS,
    ...TRACK_COMMANDS,
    ...BOOK_COMMANDS,
    ...ESSENCE_COMMANDS,
    ...INVENTION_COMMANDS,
    trial,
    freeRoll,
    amend,
  ],
  queries: [...DESK_QUERIES, freeOdds, cost],
  reference,
  demo,
  sheetFrom,
  formOf,
  statNumbers: (_, held) => Object.fromEntries(TRAITS.map((trait) => [capital(trait), held[trait]])),
  poolFaces: (world) => ({ hit: numbersOf(world).dice.success, double: numbersOf(world).dice.double }),
  pool: motesOf,
  gauges,
  card,
  playerCard,
  publicSheet,
  seat,
  view,
  prospects,
  board,
  owedWords,
  narrate,
  passTime(tx, exalt, from, to) {
    ageShaping(tx, exalt, to - from)
    recover(tx, exalt, to - from)
    accrueResearch(exalt.sheet, to - from)
  },
  nextStopAt: lapsesAt,
  fullAt,
  timerDue: riteDue,
  timerEnded,
  fight,
  poolLine,
  wounded,
  waived,
  strike,
  lift,
  inScene: (world, { id, sheet }) => sheet.anima > 0 || placeOf(world, id) !== undefined,
  sceneEnded(tx, exalt) {
    lapseShaping(tx, exalt)
    clearOwed(tx, exalt.id, 'join')
    exalt.sheet.anima = 0
  },
} satisfies Game<SheetForm, Sheet, SeenSheet, SeenFact>
