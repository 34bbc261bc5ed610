// A rest takes its time as a skip does, and so stops for a reminder, a ripening or a finished rite.
import * as z from 'zod'
import { warn, type Transaction } from '../game/game'
import { quoted } from '../words'
import { lengthWords } from './minutes'
import { passTime } from './pass-time'

export const through = z.boolean().default(false).describe('Go on past ripenings, reminders and finished rites')

export interface Rested {
  /** How many passed. */
  minutes: number
  /** What broke the rest off. Nothing that it would bring has returned yet. */
  stopped?: { title: string }
}

/** A rest that was broken off goes on from where it stopped, if the clock has not moved since. */
export function passRest(tx: Transaction, minutes: number, goOn: boolean): Rested {
  const { clock } = tx.campaign
  const from = clock.minute
  const began = clock.rest?.stoppedAt === from ? clock.rest.began : from
  if (minutes === 0) return { minutes }
  delete clock.rest
  const { halt = null } = began + minutes > from ? passTime(tx, began + minutes, !goOn) : {}
  if (!halt) return { minutes: clock.minute - from }
  clock.rest = { began, stoppedAt: clock.minute }
  warn(
    tx,
    `The rest stops for ${quoted(halt.title)}. Rest again to finish it: ${lengthWords(began + minutes - clock.minute)} to go.`,
  )
  return { minutes: clock.minute - from, stopped: { title: halt.title } }
}
