import * as field from '../fields'
import { command } from '../game/action'
import type { Spotlight } from '../game/wording'
import { readEntry } from '../journal/reading'
import { revise } from '../journal/record'
import { refuse, Refusal } from '../refusal'
import { roll } from '../rolls/commands'
import { picks } from './form'
import { checkAsAsked } from './proposal'
import { proposalFrom, termsFor } from './proposing'
import { openWorld, playedCharacterIn } from './seated'

/** A plain roll, which a seat makes without asking. It answers with the result, unless a freeze holds that back. */
export const seatRoll = command(
  'seat.roll',
  'Roll from a seat',
  { seat: field.id, picks, dice: field.typedDice.optional() },
  (tx, { seat, picks: chosen, dice }): Spotlight | null => {
    const shown = openWorld(tx.before)
    const { working } = proposalFrom(shown, playedCharacterIn(tx.campaign, seat).id, chosen, true)
    try {
      const entry = revise(tx, roll.run(tx, { ...working, dice }).entry)
      entry.again = { command: working }
      // This entry is not undoable, so an undo could leave the pool's figure stale.
      delete entry.pool
      return (shown === tx.before && readEntry(tx, { seat }, entry)?.spotlight) || null
    } catch (cause) {
      if (!(cause instanceof Refusal)) throw cause
      // Why the rules refuse it may be a secret.
      if (cause.code === 'dice') checkAsAsked(String(dice), termsFor(shown, seat, working).dice)
      refuse('returned', 'That cannot be rolled from here just now. Tell the GM.')
    }
  },
  { undoable: false },
)
