import { command, query } from '../../core/game/action'
import type { Sorcerer } from '../../core/campaign/campaign'
import * as field from '../../core/fields'
import type { World } from '../../core/game/game'
import { refuse } from '../../core/refusal'
import { showStakes } from '../../core/kit/stakes'
import { tell as tellEntry } from '../../core/journal/reading'
import { percent } from '../../core/words'
import { damageToRoll, lastCast } from './aftermath'
import { isReady, longCasts, rulings } from './cast'
import { rulesOf, sorcererOf } from './kit'
import { priceWords, resultLines } from './narrate'
import { owedBy } from './owed'
import { declared, isObvious, planOf } from './plan'
import { levelsOf, slipsBy, unrolled } from './resolve'
import type { Levels } from './result'
import type { Sheet } from './sheet'
import { termsOf, type Terms } from './terms'
import { USE_NAMES, type Use } from './words'

const terms = query('spelljammer.terms', { ...declared, ...rulings }, (world, given) => {
  const sorcerer = sorcererOf(world, given.sorcerer)
  return termsOf(world, sorcerer.sheet, planOf(world, sorcerer, given), given.levels, given.degradation)
})

/** A cast that is paid for, and waits for its cast roll or its Sorcery rolls. */
type InHand = { id: string; terms: Terms; toRoll: Use[] } & ({ step: 'sorcery' } | { step: 'finish'; ready: boolean })

function inHand(world: World, { id, sheet }: Sorcerer<Sheet>, picked: Levels, degradation?: number): InHand | null {
  const owed = owedBy(world, id, 'sorcery').at(-1)
  const [timer] = longCasts(world, id)
  const plan = owed?.data.cast.plan ?? timer?.data?.plan
  if (!plan) return null
  const decided = { ...levelsOf(owed?.data.cast.rolls ?? []), ...picked }
  const shared = {
    terms: termsOf(world, sheet, plan, decided, degradation ?? owed?.data.orders.degradation),
    toRoll: unrolled(plan, decided).map(({ use }) => use),
  }
  if (owed) return { ...shared, id: owed.id, step: 'sorcery' }
  return timer ? { ...shared, id: timer.id, step: 'finish', ready: isReady(world, timer) } : null
}

/** Where a mage stands: what they are in the middle of, and what their last cast came to. */
const standing = query('spelljammer.standing', { sorcerer: field.id, ...rulings }, (world, given) => {
  const sorcerer = sorcererOf(world, given.sorcerer)
  const entry = lastCast(world, sorcerer.id)
  const words = entry && tellEntry(world, entry, 'gm')
  const offer = owedBy(world, sorcerer.id, 'pool').at(-1)
  return {
    inHand: inHand(world, sorcerer, given.levels, given.degradation),
    offer: offer ? { shortfall: offer.data.shortfall } : null,
    last:
      entry && words
        ? {
            entry: entry.id,
            story: words.story,
            lines: [...words.details.slice(0, 1), ...resultLines(entry.fact, true)],
            damageToRoll: damageToRoll(entry.fact),
            unnoticed: !sorcerer.hidden && entry.visibility !== 'public' && slipsBy(sorcerer, entry.fact),
          }
        : null,
  }
})

const night = query('spelljammer.night', {}, (world) => {
  const { restHours, restRefillsPoints } = rulesOf(world)
  return { hours: restHours, refillsPoints: restRefillsPoints }
})

export const DESK_QUERIES = [terms, standing, night]

export const stakes = command('spelljammer.stakes', 'Show the players the stakes', declared, (turn, given) => {
  const sorcerer = sorcererOf(turn, given.sorcerer)
  const plan = planOf(turn, sorcerer, given)
  const npc = sorcerer.role === 'npc'
  if (!isObvious(sorcerer, plan))
    refuse('hidden', `${sorcerer.name} means to cast this unseen, so the players cannot be shown the stakes.`)
  const { odds } = termsOf(turn, sorcerer.sheet, plan, {})
  showStakes(turn, {
    sorcerer: sorcerer.id,
    title: plan.spell.name,
    lines: npc || plan.uses.length === 0 ? [] : [plan.uses.map(({ use }) => USE_NAMES[use]).join(' · ')],
    odds: `${percent(odds.hit)} to cast`,
    price: priceWords(plan),
  })
})
