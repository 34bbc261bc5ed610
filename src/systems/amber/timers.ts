// What Amber keeps on the campaign's timers: spells that stand, and rites in hand.
import { lengthWords } from '../../core/time/calendar'
import type { World } from '../../core/game/game'
import { refuse } from '../../core/refusal'
import { visibilityNow } from '../../core/journal/reading'
import { startTimer, timerIn, timersOf, type NewTimer, type Timer } from '../../core/campaign/timer'
import type { Turn } from '../../core/journal/record'
import { SYSTEM } from './kit'
import type { Caster, Hung } from './sheet'

export interface Standing {
  type: 'spell' | 'shield'
  /** What it is known by once broken; empty for a shield with no name. */
  name: string
  /** What shattering must exceed. For a shield, its strength. */
  power: number
  /** Its caster's Sorcery + Psyche, which unraveling must reach. */
  skill: number
  circle: number
  /** Whom it lies on. */
  victim: Named | null
}

/** A sorcerer of the campaign, or anyone else by name. */
export interface Named {
  sorcerer: string | null
  name: string
}

/** A standing spell as the GM calls it, and as the players may. */
export interface Mention {
  title: string
  seen: string
}

export interface Unraveling {
  type: 'unraveling'
  timer: string
  name: string
  spell: Mention
  adjustment: number
}

export type Rite = { minutes: number } & ({ type: 'hanging'; hung: Hung } | Unraveling)

export type StandingTimer = Timer & { data: Standing }
export type RiteTimer = Timer & { data: Rite; sorcerer: string }

export function isStanding(timer: Timer): timer is StandingTimer {
  return timer.system === SYSTEM && timer.purpose === 'working'
}

export function isRite(timer: Timer): timer is RiteTimer {
  return timer.system === SYSTEM && timer.purpose === 'rite'
}

export function standingIn(world: World, id: string): StandingTimer {
  const timer = timerIn(world, id)
  return isStanding(timer)
    ? timer
    : refuse('invalid', `"timer" must be a standing Amber spell, and “${timer.title}” is not.`)
}

export function shieldOf(world: World, sorcerer: string): StandingTimer | undefined {
  return timersOf(world, sorcerer)
    .filter(isStanding)
    .find(({ data }) => data.type === 'shield')
}

export function ritesOf(world: World, sorcerer: string): RiteTimer[] {
  return timersOf(world, sorcerer).filter(isRite)
}

export function busyWith(world: World, { id, name }: Caster): string | undefined {
  const [rite] = ritesOf(world, id)
  return rite && `${name} is in the middle of ${rite.data.type} a spell.`
}

export function mention({ campaign }: World, timer: Timer): Mention {
  const title = `“${timer.title}”`
  const seen = { public: title, effect: `the spell behind “${timer.effect}”`, gm: 'a spell' }
  return { title, seen: seen[visibilityNow(campaign, timer)] }
}

function endOf({ ends }: Timer): number {
  return ends.kind === 'clock' ? ends.at : 0
}

/** A sorcerer does one rite at a time, so a new one waits for those in hand. */
function waitFor(world: World, sorcerer: string): number {
  return Math.max(0, ...ritesOf(world, sorcerer).map((rite) => endOf(rite) - world.campaign.clock.minute))
}

/** How long a rite begun now would take, and how long it would wait first, in words. Each is empty if nothing. */
export function timing(world: World, sorcerer: string, minutes: number): { length: string; wait: string } {
  const wait = minutes && waitFor(world, sorcerer)
  return { length: minutes ? lengthWords(minutes) : '', wait: wait ? lengthWords(wait) : '' }
}

export function beginRite(
  turn: Turn,
  { id: sorcerer }: Caster,
  rite: Rite,
  given: Pick<NewTimer<Rite>, 'id' | 'title' | 'visibility' | 'note'>,
): Timer {
  const lasts = { kind: 'time', minutes: waitFor(turn, sorcerer) + rite.minutes } as const
  return startTimer(turn, {
    ...given,
    purpose: 'rite',
    sorcerer,
    lasts,
    secretLength: true,
    system: SYSTEM,
    data: rite,
  })
}

/** When a rite is given up, those that waited for it move up. */
export function closeRanks(turn: Turn, gone: RiteTimer): void {
  const now = turn.campaign.clock.minute
  const saved = Math.max(0, Math.min(gone.data.minutes, endOf(gone) - now))
  for (const { ends } of ritesOf(turn, gone.sorcerer))
    if (ends.kind === 'clock' && ends.at > endOf(gone)) ends.at -= saved
}
