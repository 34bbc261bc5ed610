import backfires from '../../../resources/spelljammer/backfires.json'
import demo from '../../../resources/spelljammer/demo.json'
import reference from '../../../resources/spelljammer/reference.json'
import type { Game } from '../../core/game/game'
import { AFTERMATH_COMMANDS, BACKFIRES, entryShown } from './aftermath'
import { BOOK_COMMANDS } from './book'
import { CAST_COMMANDS } from './cast'
import { DESK_QUERIES, stakes } from './desk'
import type { Fact } from './facts'
import { houseRules } from './house-rules'
import { SYSTEM } from './kit'
import { narrate } from './narrate'
import { rest } from './rest'
import { form, pointsOf, sheetFrom, type Sheet } from './sheet'
import { card, playerCard, view } from './views'

export const spelljammer = {
  id: SYSTEM,
  name: 'Spelljammer',
  form,
  houseRules,
  commands: [...CAST_COMMANDS, ...AFTERMATH_COMMANDS, ...BOOK_COMMANDS, rest, stakes],
  queries: DESK_QUERIES,
  reference,
  tables: { [BACKFIRES]: backfires },
  demo,
  sheetFrom,
  formOf: (sheet) => sheet,
  pool: pointsOf,
  card,
  playerCard,
  view,
  narrate,
  entryShown,
} satisfies Game<Sheet, Sheet, Fact>
