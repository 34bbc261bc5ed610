import demo from '../../../resources/exalted/demo.json'
import reference from '../../../resources/exalted/reference.json'
import type { Game } from '../../core/game/game'
import { endBattle, placeOf, withdraw } from './battle'
import { board, playerBoard } from './board'
import { BOOK_COMMANDS } from './book'
import { CAST_COMMANDS } from './cast'
import { DESK_QUERIES } from './desk'
import { DISTRACTION_COMMANDS } from './distraction'
import { ESSENCE_COMMANDS } from './essence'
import type { Fact } from './facts'
import { freeOdds, freeRoll } from './free-roll'
import { houseRules } from './house-rules'
import { INVENTION_COMMANDS, study } from './invention'
import { sorcerersOf, SYSTEM } from './kit'
import { motesOf, recover } from './motes'
import { narrate } from './narrate'
import { fullAt } from './refilling'
import { entryShown, lapse, lapsesAt, riteDue, timerEnded, wait } from './shaping'
import { form, formOf, sheetFrom, type Form, type Sheet } from './sheet'
import { TRACK_COMMANDS } from './track'
import { trial } from './trials'
import { card, playerCard, view } from './views'

export const exalted = {
  id: SYSTEM,
  name: 'Exalted',
  form,
  houseRules,
  commands: [
    ...CAST_COMMANDS,
    ...DISTRACTION_COMMANDS,
    ...TRACK_COMMANDS,
    ...BOOK_COMMANDS,
    ...ESSENCE_COMMANDS,
    ...INVENTION_COMMANDS,
    trial,
    freeRoll,
  ],
  queries: [...DESK_QUERIES, freeOdds],
  reference,
  demo,
  sheetFrom,
  formOf,
  pool: motesOf,
  card,
  playerCard,
  view,
  board,
  playerBoard,
  narrate,
  passTime(turn, exalt, from, to) {
    wait(turn, exalt, to - from)
    recover(turn, exalt.sheet, to - from)
    study(exalt.sheet, to - from)
  },
  stretchEndsAt: lapsesAt,
  fullAt,
  riteDue,
  timerEnded,
  entryShown,
  sceneEnded(turn) {
    endBattle(turn)
    for (const exalt of sorcerersOf(turn)) {
      lapse(turn, exalt)
      exalt.sheet.anima = 0
    }
  },
  sorcererLeft: (turn, { id }) => withdraw(turn, placeOf(turn, id)),
} satisfies Game<Form, Sheet, Fact>
