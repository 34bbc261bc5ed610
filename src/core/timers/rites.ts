// A rite is an action that takes time: it is begun and paid for, waits on a timer, and is finished by its game.
import { deepCopy } from '../campaign/campaign'
import type { Transaction, World } from '../game/game'
import type { NewEntry } from '../journal/record'
import { refuse } from '../refusal'
import { quoted } from '../words'
import { decoyOf, followUpTo, startTimer, timerIn, timersOf, type NewTimer } from './running'
import type { Timer } from './timer'

export interface Rite<Data> extends Timer<Data> {
  sorcerer: string
  cause: number
}

type NextStep = Pick<NewEntry<never>, 'character' | 'cause' | 'visibility' | 'step' | 'ended'>

export interface Rites<Data> {
  beginRite(tx: Transaction, given: NewTimer<Data> & Pick<Rite<Data>, 'sorcerer' | 'cause'>): Rite<Data>
  isRite(timer: Timer): timer is Rite<Data>
  riteIn(world: World, id: string): Rite<Data>
  /** In the order they were begun. */
  ritesOf(world: World, sorcerer: string): Rite<Data>[]
  /** Removes a finished or abandoned rite's timer. Spread the result into the entry that records the outcome. */
  closeRite(tx: Transaction, rite: Rite<Data>): NextStep
}

/** A game's helpers for rites. `called` is the game's own word for one: "a ritual". */
export function rites<Data>(system: string, called: string): Rites<Data> {
  const isRite = (timer: Timer): timer is Rite<Data> => timer.system === system && timer.purpose === 'rite'
  return {
    beginRite: (tx, given) => startTimer(tx, { ...given, purpose: 'rite', system }) as Rite<Data>,
    isRite,
    riteIn(world, id) {
      const timer = timerIn(world, id)
      return isRite(timer)
        ? timer
        : refuse('invalid', `"timer" must be ${called} in progress, and ${quoted(timer.title)} is not.`)
    },
    ritesOf: (world, sorcerer) => timersOf(world, sorcerer).filter(isRite),
    closeRite(tx, rite) {
      const next = deepCopy({ ...followUpTo(rite), step: true, ended: decoyOf(rite) })
      delete tx.campaign.timers[rite.id]
      return next
    },
  }
}

/** Whether a rite has had its time. One that lasts a task, or until broken, is ready whenever the GM says. */
export function isReady({ campaign: { clock } }: World, { ends }: Timer): boolean {
  if (!('at' in ends)) return ends.kind !== 'scene'
  return ends.at <= (ends.kind === 'round' ? (clock.round ?? 0) : clock.minute)
}
