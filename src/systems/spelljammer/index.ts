import backfires from '../../../resources/spelljammer/backfires.json'
import demo from '../../../resources/spelljammer/demo.json'
import reference from '../../../resources/spelljammer/reference.json'
import type { Game } from '../../core/game/game'
import { regain, spend } from '../../core/gauges/line'
import { BOOK_COMMANDS } from './book'
import { CAST_COMMANDS } from './cast'
import { amend, cost } from './corrections'
import { DESK_QUERIES, stakes } from './desk'
import { due, FACTS, type SeenFact } from './facts'
import { AFTERMATH_COMMANDS, BACKFIRES } from './follow-up'
import { narrate } from './narrate'
import { owedWords } from './owed'
import { prospects } from './prospects'
import { lapseBegunCasts, nextLapse, rest } from './rest'
import { seat } from './seat'
import { houseRules, numbers } from './settings'
import { form, gauges, pointsOf, sheet, sheetFrom, type SeenSheet, type Sheet, type SheetForm } from './sheet'
import { card, playerCard, view } from './views'
import { SYSTEM } from './words'

export const spelljammer = {
  id: SYSTEM,
  name: 'Spelljammer',
  base: 'percentile',
  form,
  sheet,
  facts: FACTS,
  stored: { due },
  houseRules,
  numbers,
  commands: [...CAST_COMMANDS, ...AFTERMATH_COMMANDS, ...BOOK_COMMANDS, rest, stakes, amend],
  queries: [...DESK_QUERIES, cost],
  reference,
  tables: { [BACKFIRES]: backfires },
  demo,
  sheetFrom,
  formOf: (held) => held,
  statNumbers: (_, { ma, int, rank }) => ({ MA: ma, INT: int, Sorcery: rank }),
  pool: pointsOf,
  gauges,
  card,
  playerCard,
  seat,
  view,
  prospects,
  narrate,
  owedWords,
  passTime: lapseBegunCasts,
  nextStopAt: nextLapse,
  poolLine: ({ id }, by) => (by < 0 ? spend : regain)(id, 'points', Math.abs(by)),
} satisfies Game<SheetForm, Sheet, SeenSheet, SeenFact>
