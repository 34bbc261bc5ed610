import * as z from 'zod'
import { checked } from '../../core/fields'
import type { Spotlight } from '../../core/game/wording'
import { Refusal, refuse, refused } from '../../core/refusal'
import { picks } from '../../core/seats/form'
import { draftFor } from '../../core/seats/proposing'
import { openWorld } from '../../core/seats/seated'
import { LIMITS } from '../../core/words'
import { byChanges } from '../calls/changes'
import { callIn, link } from '../calls/link'
import type { Answer, Channel, PlayerEvents, SeatCalls } from '../contract'
import type { Seat } from './seat'
import type { Seats } from './seats'

const key = z.string().min(1).max(64)
const typedDice = z.string().max(LIMITS.name).nullable()
const thrown = z.object({ dice: typedDice, damageDice: typedDice })
const whispered = z.string().trim().min(1).max(LIMITS.whisper)

/** The refusals that are about what the player sent. Any other may name a file, or a secret. */
const PLAYERS_OWN = ['invalid', 'dice', 'changed', 'curtain', 'returned', 'no-seat', 'too-fast', 'too-large']

function answerSeat<Value>(work: () => Value): Answer<Value> {
  try {
    return { ok: true, value: work() }
  } catch (fault) {
    if (fault instanceof Refusal && PLAYERS_OWN.includes(fault.code)) return refused(fault)
    if (!(fault instanceof Refusal)) console.error(fault)
    return refused(new Refusal('fault', 'Cresset could not do that just now. Tell the GM.'))
  }
}

/** All that a seat can ask. The connection says which seat is asking, never a message. */
function seatCalls(seats: Seats, seat: Seat): SeatCalls {
  const { character } = seat
  const { proposals } = seats
  const changing = <Value>(work: () => Value): Value => {
    seat.writing.spend()
    seats.read(seat, () => {})
    try {
      return work()
    } finally {
      seats.host.publish()
      // The GM's screen goes out first.
      setImmediate(() => seats.send(seat))
    }
  }
  return {
    view: () => seats.screenOf(seat),
    quote: (given, unaskedOnly) =>
      seats.read(seat, (world) => {
        const { questions, terms, unasked } = draftFor(
          openWorld(world),
          character,
          checked(picks, given, 'picks'),
          Boolean(unaskedOnly),
        )
        return { questions, terms, unasked }
      }),
    propose: (given) => changing(() => proposals.propose(seat, checked(picks, given, 'picks'))),
    withdraw: () => changing(() => proposals.withdraw(seat)),
    agree: (id) => changing(() => proposals.agree(seat, checked(key, id, 'proposal'))),
    roll: (id, dice, damageDice = null) =>
      changing(() => {
        const typed = Object.entries(checked(thrown, { dice, damageDice }, 'dice')).filter(([, one]) => one !== null)
        proposals.roll(seat, checked(key, id, 'proposal'), Object.fromEntries(typed))
      }),
    rollUnasked: (given, dice) =>
      changing(() => {
        const typed = checked(typedDice, dice, 'dice') ?? undefined
        return seats.host.write((campaign) => campaign.rollFrom(character, given, typed)).result as Spotlight | null
      }),
    whisper: (text, receipt) =>
      changing(() => {
        if (checked(key, receipt, 'key') !== seat.receipt) seats.whisper(seat, checked(whispered, text, 'text'))
        seat.receipt = receipt
      }),
  }
}

export function connectSeat(seats: Seats, seat: Seat, channel: Channel, close: () => void): () => void {
  const tooLarge = (): never => refuse('too-large', 'That is more than a seat can send at once. Send less.')
  const calls = Object.entries<(...args: unknown[]) => unknown>({ ...seatCalls(seats, seat), tooLarge } as never)
  const methods = calls.map(([name, call]) => [
    name,
    (...args: unknown[]) =>
      answerSeat(() => {
        seat.reading.spend()
        const value = call(...args)
        if (name === 'view') page.has = JSON.stringify(value)
        return value
      }),
  ])
  const { show } = link<PlayerEvents>(channel, Object.fromEntries(methods), ['show'], (message) =>
    Buffer.byteLength(message) > LIMITS.seatBytes ? { ...callIn(message), m: 'tooLarge' } : callIn(message),
  )
  // What it would be sent if it asked now, so that its first message does not tell of a secret command.
  const first = answerSeat(() => seats.screenOf(seat))
  const page = { show: byChanges(show), close, has: first.ok ? JSON.stringify(first.value) : '' }
  return seats.seatPage(seat, page)
}
