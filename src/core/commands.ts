import { CALENDAR_COMMANDS } from './calendar/commands'
import { EVENT_COMMANDS } from './calendar/event-commands'
import { CHARACTER_COMMANDS } from './characters/commands'
import { DISPLAY_COMMANDS } from './display/commands'
import { EFFECT_COMMANDS } from './effects/commands'
import { FIGHT_COMMANDS } from './fight/commands'
import { HEALTH_COMMANDS } from './gauges/commands'
import { takeRecovery } from './gauges/healing'
import { JOURNAL_COMMANDS } from './journal/commands'
import { SESSION_COMMANDS } from './journal/sessions'
import { NOTE_COMMANDS } from './notes/commands'
import { OWED_COMMANDS } from './owed/commands'
import { PICTURE_COMMANDS } from './pictures/commands'
import { clearStage } from './prep/clear-stage'
import { PREP_COMMANDS } from './prep/commands'
import { PROGRESS_COMMANDS } from './progress/commands'
import { ROLL_COMMANDS } from './rolls/commands'
import { reroll } from './rolls/reroll'
import { SETTING_COMMANDS } from './settings/commands'
import { TABLE_COMMANDS } from './tables/commands'
import { CLOCK_COMMANDS } from './time/commands'
import { TIMER_COMMANDS } from './timers/commands'

export const CORE_COMMANDS = [
  ...CHARACTER_COMMANDS,
  ...CLOCK_COMMANDS,
  ...CALENDAR_COMMANDS,
  ...EVENT_COMMANDS,
  ...TIMER_COMMANDS,
  ...FIGHT_COMMANDS,
  ...HEALTH_COMMANDS,
  ...EFFECT_COMMANDS,
  ...ROLL_COMMANDS,
  reroll,
  takeRecovery,
  ...PROGRESS_COMMANDS,
  ...PREP_COMMANDS,
  clearStage,
  ...NOTE_COMMANDS,
  ...PICTURE_COMMANDS,
  ...OWED_COMMANDS,
  ...JOURNAL_COMMANDS,
  ...SESSION_COMMANDS,
  ...TABLE_COMMANDS,
  ...DISPLAY_COMMANDS,
  ...SETTING_COMMANDS,
]
