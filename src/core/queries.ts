import { CALENDAR_QUERIES } from './calendar/queries'
import { CHARACTER_QUERIES } from './characters/queries'
import { JOURNAL_QUERIES } from './journal/queries'
import { booksQuery } from './logs/report'
import { noteText } from './notes/commands'
import { owedQuery } from './owed/view'
import { PREP_QUERIES } from './prep/commands'
import { ROLL_QUERIES } from './rolls/queries'
import { printedSheet } from './seats/seat-view'
import { beforeAfter } from './settings/before-after'
import { SETTING_QUERIES } from './settings/queries'
import { tablesQuery } from './tables/commands'

export const CORE_QUERIES = [
  ...JOURNAL_QUERIES,
  ...CHARACTER_QUERIES,
  ...CALENDAR_QUERIES,
  ...SETTING_QUERIES,
  ...ROLL_QUERIES,
  beforeAfter,
  owedQuery,
  ...PREP_QUERIES,
  noteText,
  tablesQuery,
  booksQuery,
  printedSheet,
]
