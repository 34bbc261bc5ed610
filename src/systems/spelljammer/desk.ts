import type { Sorcerer } from '../../core/characters/character'
import { showStakes } from '../../core/display/stakes'
import * as field from '../../core/fields'
import { command, query } from '../../core/game/action'
import type { World } from '../../core/game/game'
import type { Entry } from '../../core/journal/entry'
import { expectedVisibility, isSecret, storyOf } from '../../core/secrecy/for-games'
import { isReady } from '../../core/timers/rites'
import { percent, present, type Visibility } from '../../core/words'
import { rulings } from './cast'
import type { Cast, Levels, Plan } from './facts'
import { entryOf, owedOf, ritesOf, rulesOf, sorcererOf } from './kit'
import { hasDamageToRoll, reachedTargets } from './landing'
import { castRollWords, noticeWords, reminders, useRollWords } from './narrate'
import { lastCast } from './owed'
import { declared, isStealthy, planOf } from './plan'
import { isHiddenByTrickery, levelsOf, namesOf, usesToRoll } from './resolve'
import { priceWords, shareWords } from './result-words'
import { spellPoolOf, type Sheet } from './sheet'
import { termsOf, type Terms } from './terms'
import { USE_NAMES, type Use } from './words'

const terms = query('spelljammer.terms', { ...declared, ...rulings }, (world, given) => {
  const sorcerer = sorcererOf(world, given.sorcerer)
  return termsOf(
    world,
    spellPoolOf(world, sorcerer.sheet).current,
    planOf(world, sorcerer, given),
    given.levels,
    given.degradation,
  )
})

/** A cast that is paid for, and waits for its cast roll or its Sorcery rolls. `id` is its timer's or its owed row's. */
interface PendingCast extends Pick<Plan, 'targets' | 'effect'> {
  id: string
  step: 'sorcery' | 'finish'
  ready: boolean
  visibility: Visibility
  terms: Terms
  toRoll: Use[]
}

interface StatusOptions {
  held?: string | undefined
  levels: Levels
  degradation?: number | undefined
}

function pendingCast(world: World, { id: sorcerer, sheet }: Sorcerer<Sheet>, given: StatusOptions): PendingCast | null {
  const rows = owedOf(world, 'sorcery', { sorcerer }).toReversed()
  const all = [...rows, ...ritesOf(world, sorcerer)]
  const held = all.find(({ id }) => id === given.held) ?? all[0]
  const entry = held && (entryOf(world, held.cause, 'cast') ?? entryOf(world, held.cause, 'begun'))
  if (!entry) return null
  const { fact } = entry
  const [rite, orders] = 'ends' in held ? [held, undefined] : [undefined, held.data.orders]
  const decided = { ...levelsOf('rolls' in fact ? fact.rolls : []), ...given.levels }
  return {
    id: held.id,
    step: rite ? 'finish' : 'sorcery',
    ready: !rite || isReady(world, rite),
    visibility: expectedVisibility(world, {
      character: sorcerer,
      cause: entry.id,
      visibility: (!fact.veiled && rite?.visibility) || null,
    }),
    targets: fact.plan.targets,
    effect: fact.plan.effect,
    terms: termsOf(
      world,
      spellPoolOf(world, sheet).current,
      fact.plan,
      decided,
      given.degradation ?? orders?.degradation,
    ),
    toRoll: usesToRoll(fact.plan, decided).map(({ use }) => use),
  }
}

interface LastCastView {
  entry: number
  story: string
  /** The cast roll, each use's roll, and what else the GM should know. */
  lines: string[]
  shares: { target: string; words: string; total: number | null }[]
  damageToRoll: boolean
  /** The targets that a share reached. */
  targets: Plan['targets']
  /** Trickery has kept it from the players. */
  unnoticed: boolean
}

function lastCastView(world: World, sorcerer: Sorcerer, entry: Entry<Cast>): LastCastView {
  const { fact } = entry
  return {
    entry: entry.id,
    story: storyOf(world, entry),
    lines: present(
      castRollWords(fact),
      ...fact.rolls.map((roll) => useRollWords(fact, roll)),
      noticeWords(fact),
      ...reminders(fact),
    ),
    shares: (fact.result?.shares ?? []).map((share, index) => ({
      target: namesOf(world, share),
      words: shareWords(share),
      total: fact.damage?.[index]?.total ?? null,
    })),
    damageToRoll: hasDamageToRoll(fact),
    targets: reachedTargets(fact),
    unnoticed: isSecret(world, entry) && isHiddenByTrickery(sorcerer, fact),
  }
}

/** A mage's pending cast, any offer of the Spell Pool, and the result of their last cast, or of `entry`. */
const status = query(
  'spelljammer.standing',
  { sorcerer: field.id, held: field.id.optional(), entry: field.entry.optional(), ...rulings },
  (world, given) => {
    const sorcerer = sorcererOf(world, given.sorcerer)
    const entry = given.entry ? entryOf(world, given.entry, 'cast') : lastCast(world, sorcerer.id)
    const offer = entry && owedOf(world, 'pool', { cause: entry.id }).at(-1)
    return {
      inHand: pendingCast(world, sorcerer, given),
      offer: offer ? { id: offer.id, shortfall: offer.data.shortfall } : null,
      last: entry ? lastCastView(world, sorcerer, entry) : null,
    }
  },
)

const night = query('spelljammer.night', {}, (world) => {
  const { restHours, restRefillsPoints } = rulesOf(world)
  return { hours: restHours, refillsPoints: restRefillsPoints }
})

export const DESK_QUERIES = [terms, status, night]

export const stakes = command('spelljammer.stakes', 'Show the players the stakes', declared, (tx, given) => {
  const sorcerer = sorcererOf(tx, given.sorcerer)
  const plan = planOf(tx, sorcerer, given)
  showStakes(tx, {
    sorcerer: sorcerer.id,
    visibility: isStealthy(sorcerer, plan) ? 'gm' : given.visibility,
    title: plan.spell.name,
    numbers: present(plan.uses.map(({ use }) => USE_NAMES[use]).join(' · ')),
    odds: `${percent(termsOf(tx, spellPoolOf(tx, sorcerer.sheet).current, plan, {}).odds.hit)} to cast`,
    price: priceWords(plan.price),
  })
})
