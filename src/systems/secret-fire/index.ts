import demo from '../../../resources/secret-fire/demo.json'
import reference from '../../../resources/secret-fire/reference.json'
import type { Game } from '../../core/game/game'
import { keepOrDrop } from '../../core/owed/commands'
import { amend, amendable, amendRhythm } from './amend'
import { cast } from './cast'
import { CONSEQUENCE_COMMANDS } from './consequences'
import { DESK_COMMANDS, DESK_QUERIES } from './desk'
import { due, FACTS, refund, ritual, type SeenFact } from './facts'
import { forecast } from './forecast'
import { precedents } from './grimoire'
import { ripened } from './landing'
import { gauges, poolLine, timedLedger } from './ledger'
import { MARK_COMMANDS } from './marks'
import { narrate } from './narrate'
import { owedWords, waived } from './owed'
import { fullAt, owedIn, recover } from './pool'
import { prospects } from './prospects'
import { REPORTS } from './reports'
import { makeCostsLapsable, RITUAL_COMMANDS } from './ritual'
import { seat } from './seat'
import { houseRules, numbers } from './settings'
import { fireOf, form, formOf, sheet, type SeenSheet, type Sheet, type SheetForm } from './sheet'
import { rhythmOf, sheetFrom, worldChanged } from './sheet-changes'
import { lift, strike } from './strike'
import { TABLES } from './tables'
import { board, card, playerCard, view } from './views'
import { SYSTEM } from './words'

export const secretFire = {
  id: SYSTEM,
  name: 'Secret Fire',
  base: 'lemuria',
  form,
  sheet,
  facts: FACTS,
  stored: { timer: ritual, due, refund },
  houseRules,
  numbers,
  commands: [
    cast,
    ...RITUAL_COMMANDS,
    ...CONSEQUENCE_COMMANDS,
    ...MARK_COMMANDS,
    keepOrDrop('secret-fire.concentration'),
    amend,
    amendRhythm,
    ...DESK_COMMANDS,
  ],
  queries: [...DESK_QUERIES, forecast, precedents, amendable],
  reference,
  tables: TABLES,
  reports: REPORTS,
  demo,
  sheetFrom,
  formOf,
  statNumbers: (_, { mind, rank, apprenticeRank }) => ({ Mind: mind, Sorcerer: rank, Apprentice: apprenticeRank }),
  pool: fireOf,
  gauges,
  timedLedger,
  card,
  playerCard,
  seat,
  view,
  prospects,
  board,
  owedWords,
  narrate,
  passTime({ campaign }, { sheet }, from, to) {
    if (owedIn(sheet.spent) > 0) Object.assign(sheet.spent, recover(sheet.spent, rhythmOf(campaign, sheet), from, to))
  },
  fullAt: ({ campaign }, { sheet }) => fullAt(sheet.spent, rhythmOf(campaign, sheet), campaign.clock.minute),
  timerDue: ripened,
  timerEnded(tx, timer) {
    if (timer.purpose === 'rite') makeCostsLapsable(tx, timer)
  },
  poolLine,
  worldChanged,
  waived,
  strike,
  lift,
} satisfies Game<SheetForm, Sheet, SeenSheet, SeenFact>
