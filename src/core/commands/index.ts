import { CALENDAR_COMMANDS } from './calendar'
import { CLOCK_COMMANDS } from './clock'
import { DISPLAY_COMMANDS } from './display'
import { EVENT_COMMANDS } from './events'
import { FIGHT_COMMANDS } from './fight'
import { HEALTH_COMMANDS } from './health'
import { JOURNAL_COMMANDS } from './journal'
import { OWED_COMMANDS } from './owed'
import { PREP_COMMANDS } from './prep'
import { PROGRESS_COMMANDS } from './progress'
import { SESSION_COMMANDS } from './sessions'
import { SETTING_COMMANDS } from './settings'
import { CHARACTER_COMMANDS } from './characters'
import { TABLE_COMMANDS } from './tables'
import { TIMER_COMMANDS } from './timers'

export const CORE_COMMANDS = [
  ...CHARACTER_COMMANDS,
  ...CLOCK_COMMANDS,
  ...CALENDAR_COMMANDS,
  ...EVENT_COMMANDS,
  ...TIMER_COMMANDS,
  ...FIGHT_COMMANDS,
  ...HEALTH_COMMANDS,
  ...PROGRESS_COMMANDS,
  ...PREP_COMMANDS,
  ...OWED_COMMANDS,
  ...JOURNAL_COMMANDS,
  ...SESSION_COMMANDS,
  ...TABLE_COMMANDS,
  ...DISPLAY_COMMANDS,
  ...SETTING_COMMANDS,
]
