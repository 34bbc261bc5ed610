import { asDice } from '../../core/dice/dice'
import type { Spotlight, Voice, Words } from '../../core/campaign/entry'
import { sumWords } from '../../core/dice/sum'
import { capital, count, dotted, listed, numeral, plus, present, sentence } from '../../core/words'
import { hits } from './cast-roll'
import type { Cast, Fact, UseRoll } from './facts'
import { castingTime, type Plan } from './plan'
import { shareWords, sharesWords, useWords } from './result-words'
import { works } from './skill'
import { LEVEL_NAMES, USE_NAMES } from './words'

export function narrate(fact: Fact, voice: Voice): Words {
  const { name, numbers, pool } = voice
  switch (fact.type) {
    case 'cast':
      return { story: storyOf(fact, voice), details: detailsOf(fact, voice), spotlight: spotlightOf(fact, voice) }
    case 'begun': {
      const { plan } = fact
      const note = numbers ? rangeWords(plan) : ''
      return {
        story: `${name} begins to cast “${plan.spell.name}”.`,
        details: present(dotted(note, pool && priceWords(plan))),
        spotlight: {
          caption: dotted(name, plan.spell.name),
          verdict: 'The spell gathers',
          tone: 'plain',
          roll: null,
          note,
        },
      }
    }
    case 'backfire':
      return {
        story: `“${fact.spell}” turns on ${name}. ${sentence(fact.text)}`,
        details: present(numbers && fact.result !== null && `Backfire ${fact.result}`),
      }
    case 'rested': {
      const back = dotted(
        fact.points > 0 && `+${count(fact.points, 'spell point')}`,
        fact.pool > 0 && `+${fact.pool} Spell Pool`,
      )
      return { story: `${name} has a night’s rest.`, details: present(pool && back) }
    }
    case 'book':
      return { story: `${name} ${fact.change} “${fact.spell}”.`, details: [] }
  }
}

export function priceWords({ price }: Plan): string {
  return count(price.total, 'spell point')
}

export function rangeWords(plan: Plan): string {
  const { spell, increaseRange: times } = plan
  if (times === 1) return ''
  return `Range ×${times}${typeof spell.range === 'number' ? `, ${spell.range * times} ft` : ''}, over ${castingTime(plan)}`
}

/** "4 × 3d6, 2 × 2d6", or the damage once it is rolled. */
function yieldWords({ result, damage }: Cast): string {
  return damage ? `${damage.map(({ total }) => total).join(', ')} damage` : sharesWords(result?.shares ?? [])
}

function storyOf(cast: Cast, voice: Voice): string {
  const { plan, result, verdict, step } = cast
  const { name, numbers } = voice
  const spell = `“${plan.spell.name}”`
  if (result?.fate === 'backfires') return `${name}’s ${spell} backfires.`
  if (result?.fate === 'fails')
    return numbers && hits(verdict) ? `${name} loses ${spell} to failed Sorcery.` : `${name} fails to cast ${spell}.`
  const casts = step === 'pool' && numbers ? 'draws on the Spell Pool and casts' : 'casts'
  if (!result) return `${name} ${casts} ${spell}${numbers ? ', with Sorcery still to roll' : ''}.`
  const named = result.shares.flatMap(({ target }) => target || [])
  const follows = numbers ? yieldWords(cast) : ''
  return `${name} ${casts} ${spell}${named.length > 0 ? ` on ${listed(named)}` : ''}${follows && `: ${follows}`}.`
}

function castRollWords({ plan, die, verdict, pooled }: Cast): string {
  const chance = plan.chance.total
  const how =
    pooled > 0 ? 'saved' : verdict === 'miss' || verdict === 'backfire' ? `missed by ${die - chance}` : verdict
  return `${die} against ${chance}, ${how}`
}

/** What a level came to, where the spell worked and the reader may know. */
function outcomeWords({ plan, result }: Cast, { use, level }: UseRoll, gm: boolean): string {
  if (result?.fate !== 'works' || (use === 'trickery' && !gm)) return ''
  const words = useWords(plan, use, level, result)
  if (!works(level)) return words
  if (use === 'trickery') return `To notice: ${words}`
  return dotted(
    words,
    use === 'split' && result.arc !== null && `within ${result.arc}°`,
    use === 'modify' && plan.intent,
  )
}

function useRollWords(cast: Cast, roll: UseRoll, gm: boolean): string {
  const { use, die, total, level } = roll
  const thrown =
    total === null ? '(picked)' : die === null ? numeral(total) : `${die} ${plus(total - die)} = ${numeral(total)}`
  return dotted(`${USE_NAMES[use]} ${thrown}: ${LEVEL_NAMES[level]}`, outcomeWords(cast, roll, gm))
}

/** Each use's roll and each target's share, as the desk and the journal list them. */
export function resultLines(cast: Cast, gm: boolean): string[] {
  const { plan, result, damage, rolls, verdict } = cast
  const shares = result?.shares ?? []
  const itemized = damage || (shares.length > 1 && shares.some(({ target }) => target))
  const each = shares.map((share, index) =>
    present(
      share.target || (shares.length > 1 && `#${index + 1}`),
      shareWords(share.damage ? { ...share, lasts: null } : share),
      damage && `= ${damage[index]?.total}`,
    ).join(' '),
  )
  const invested =
    plan.spell.ritual && result?.fate === 'works' && rolls.some(({ use, level }) => use === 'triad' && works(level))
  return present(
    ...rolls.map((roll) => useRollWords(cast, roll, gm)),
    itemized && dotted(...each),
    rangeWords(plan),
    invested &&
      (verdict === 'grievous'
        ? 'Grievous: it may be invested in an item'
        : 'Not grievous: it cannot be invested in an item'),
  )
}

function detailsOf(cast: Cast, { audience, numbers, pool }: Voice): string[] {
  if (!numbers) return []
  const { plan, step, pooled, rolls, damage } = cast
  const gm = audience === 'gm'
  const paid = pool && step === 'cast'
  const rolled = plan.uses.filter(({ use }) => rolls.some((roll) => roll.use === use && roll.die !== null))
  return present(
    dotted(castRollWords(cast), paid && priceWords(plan), pool && step === 'pool' && `${pooled} from the Spell Pool`),
    ...resultLines(cast, gm),
    damage && `Damage dice: ${damage.map(({ faces }) => faces.join('+') || '0').join('; ')}`,
    paid && plan.price.terms.length > 1 && `Price: ${sumWords(plan.price)}`,
    gm && plan.chance.terms.length > 1 && `Chance: ${sumWords(plan.chance)}`,
    ...rolled.map(({ use, skill }) => gm && `${USE_NAMES[use]} skill: ${sumWords(skill)}`),
  )
}

function spotlightOf(cast: Cast, { name, numbers, pool }: Voice): Spotlight {
  const { plan, die, verdict, pooled, result, rolls, offered } = cast
  const fate = result?.fate ?? 'works'
  const special = numbers && (verdict === 'grievous' || verdict === 'critical')
  const worked = special
    ? `A ${verdict} success`
    : numbers && pooled > 0
      ? 'The Spell Pool saves it'
      : 'The spell takes'
  const note = dotted(
    ...rolls.map(({ use, level }) => `${USE_NAMES[use]}: ${LEVEL_NAMES[level]}`),
    result ? yieldWords(cast) : 'Sorcery still to roll',
    offered && pool && `${die - plan.chance.total} from the Spell Pool would save it`,
  )
  const against = `against ${plan.chance.total}${pooled > 0 && pool ? ` + ${pooled}` : ''}`
  return {
    caption: dotted(name, plan.spell.name),
    verdict: fate === 'works' ? worked : `The spell ${fate}`,
    tone: fate === 'works' ? 'good' : 'bad',
    roll: numbers ? { dice: asDice([die], 100), sum: '', total: '', against } : null,
    note: numbers ? capital(note) : '',
  }
}
