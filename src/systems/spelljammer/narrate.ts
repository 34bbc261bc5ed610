import { asDice } from '../../core/dice/dice'
import { sumWords, totalOf } from '../../core/dice/sum'
import { splitEffects } from '../../core/effects/read'
import { say, type Detail, type Spotlight, type Voice, type Words } from '../../core/game/wording'
import { capital, count, dotted, listed, numeral, plus, possessive, present, sentence } from '../../core/words'
import type { Cast, SeenCast, SeenFact, UseRoll } from './facts'
import { priceWords, rangeWords, sharesWords, shareWords, useWords } from './result-words'
import { hits, works } from './rolls'
import { LEVEL_NAMES, USE_NAMES } from './words'

/** The functions that name nobody are also used by the desk, which has the unprojected fact. */
type AnyCast = Cast | SeenCast

export function narrate(fact: SeenFact, { name }: Voice): Words | null {
  switch (fact.type) {
    case 'cast':
      // A reader who cannot see the rolls is told nothing until the cast is decided.
      if (!fact.rolls && (fact.veiled || !fact.result)) return null
      return say(storyOf(fact, name), detailsOf(fact), spotlightOf(fact, name))
    case 'begun': {
      const { plan } = fact
      if (fact.veiled && !plan.chance) return null
      const note = rangeWords(plan.spell.range, plan)
      return say(`${name} begins to cast “${plan.spell.name}”.`, [dotted(note, plan.price && priceWords(plan.price))], {
        caption: dotted(name, plan.spell.name),
        verdict: 'The spell gathers',
        note,
      })
    }
    case 'backfire':
      return say(`“${fact.spell}” turns on ${name}. ${sentence(splitEffects(fact.text).story)}`, [
        typeof fact.result === 'number' && `Backfire ${fact.result}`,
      ])
    case 'rested': {
      const { points = 0, pool = 0 } = fact
      return say(`${name} has a night’s rest.`, [
        dotted(points > 0 && `+${count(points, 'spell point')}`, pool > 0 && `+${pool} Spell Pool`),
      ])
    }
  }
}

/** "4 × 3d6, 2 × 2d6", or the damage once it is rolled. */
function yieldWords({ result, damage, rolls = [] }: SeenCast): string {
  const triad = rolls.some(({ use, level }) => use === 'triad' && works(level))
  return damage ? `${damage.map(({ total }) => total).join(', ')} damage` : sharesWords(result?.shares ?? [], triad)
}

/** "Ana (3 damage)": each who took a lesser hit, with the half that they took. */
function lesserWords(cast: SeenCast): string {
  const { plan, result, damage } = cast
  const taken = plan.targets.flatMap(({ character: { id, name }, took }) => {
    const halves = damage?.flatMap(({ lesser = [] }, nth) =>
      result?.shares[nth]?.on.some((one) => one.id === id) ? lesser : [],
    )
    return took === 'lesser' && halves?.length ? `${name} (${totalOf(halves)} damage)` : []
  })
  return listed([...new Set(taken)]) || targetNames(cast, 'lesser')
}

/** The names of those whom a share reached, by how much of it they took. */
function targetNames({ plan, result }: SeenCast, ...marks: string[]): string {
  const reached = plan.targets.filter(
    ({ character, took }) =>
      marks.includes(took) && result?.shares.some(({ on }) => on.some(({ id }) => id === character.id)),
  )
  return listed([...new Map(reached.map(({ character }) => [character.id, character.name])).values()])
}

function storyOf(cast: SeenCast, name: string): string {
  const { plan, result, verdict, step } = cast
  const spell = `“${plan.spell.name}”`
  if (result?.fate === 'backfires') return `${possessive(name)} ${spell} backfires.`
  if (result?.fate === 'fails')
    return verdict && hits(verdict) ? `${name} loses ${spell} to failed Sorcery.` : `${name} fails to cast ${spell}.`
  const casts = step === 'pool' ? 'draws on the Spell Pool and casts' : 'casts'
  if (!result) return `${name} ${casts} ${spell}, with Sorcery still to roll.`
  const [on, lesser, none] = [targetNames(cast, 'full', 'lesser', 'none'), lesserWords(cast), targetNames(cast, 'none')]
  const follows = present(yieldWords(cast), lesser && `a lesser effect on ${lesser}`, none && `no effect on ${none}`)
  return `${name} ${casts} ${spell}${on && ` on ${on}`}${follows.length > 0 ? `: ${follows.join('; ')}` : ''}.`
}

/** Only the Spell Pool makes a success of a roll above the chance. */
function isSaved({ plan, die = 0, verdict }: AnyCast): boolean {
  return verdict === 'success' && die > (plan.chance?.total ?? die)
}

export function castRollWords(cast: AnyCast): string {
  const { plan, die, verdict } = cast
  if (!plan.chance || !die || !verdict) return ''
  const chance = plan.chance.total
  return `${die} against ${chance}, ${isSaved(cast) ? 'saved' : hits(verdict) ? verdict : `missed by ${die - chance}`}`
}

export function useRollWords({ plan, result }: AnyCast, { use, die, total, level }: UseRoll): string {
  const thrown =
    total === null ? '(picked)' : die === null ? numeral(total) : `${die} ${plus(total - die)} = ${numeral(total)}`
  const rolled = `${USE_NAMES[use]} ${thrown}: ${LEVEL_NAMES[level]}`
  if (result?.fate !== 'works' || use === 'trickery') return rolled
  return dotted(
    rolled,
    useWords(use, level, result),
    works(level) && use === 'split' && typeof result.arc === 'number' && `within ${result.arc}°`,
    works(level) && use === 'modify' && plan.intent,
  )
}

/** Who may notice the Trickery. For the GM only, who alone is given `plan.uses`. */
export function noticeWords({ plan, result, rolls }: AnyCast): string {
  const level = plan.uses && rolls?.find(({ use }) => use === 'trickery')?.level
  if (!level || result?.fate !== 'works') return ''
  return `${works(level) ? 'To notice: ' : ''}${useWords('trickery', level, result)}`
}

export function reminders({ plan, result, rolls, verdict }: AnyCast): string[] {
  const invested =
    plan.spell.ritual && result?.fate === 'works' && rolls?.some(({ use, level }) => use === 'triad' && works(level))
  return present(
    rangeWords(plan.spell.range, plan),
    invested &&
      (verdict === 'grievous'
        ? 'Grievous: it may be invested in an item'
        : 'Not grievous: it cannot be invested in an item'),
  )
}

/** "Ana 3d6 = 11 · #2 2d6 = 7". */
function sharesBreakdown({ result, damage }: SeenCast): string {
  const shares = result?.shares ?? []
  if (!damage && (shares.length < 2 || shares.every(({ on }) => on.length === 0))) return ''
  const each = shares.map((share, index) =>
    present(
      share.on.map(({ name }) => name).join(', ') || (shares.length > 1 && `#${index + 1}`),
      shareWords(share.damage ? { damage: share.damage } : share),
      damage && `= ${damage[index]?.total}`,
    ).join(' '),
  )
  return dotted(...each)
}

function detailsOf(cast: SeenCast): Detail[] {
  const { plan, step, pooled, rolls, damage } = cast
  if (!rolls) return []
  const price = step === 'cast' && plan.price
  const { terms = [], total = 0 } = plan.chance ?? {}
  const rolled = (plan.uses ?? []).filter(({ use }) => rolls.some((roll) => roll.use === use && roll.die !== null))
  return [
    dotted(
      castRollWords(cast),
      price && priceWords(price),
      step === 'pool' && Boolean(pooled) && `${pooled} from the Spell Pool`,
    ),
    ...rolls.map((roll) => useRollWords(cast, roll)),
    noticeWords(cast),
    sharesBreakdown(cast),
    ...reminders(cast),
    damage?.some(({ faces }) => faces.length > 0) &&
      `Damage dice: ${damage.map(({ faces }) => faces.join('+') || '–').join('; ')}`,
    price && price.terms.length > 1 && `Price: ${sumWords(price)}`,
    terms.length > 1 && `Chance: ${sumWords({ terms, total })}`,
    ...rolled.map(({ use, skill }) => `${USE_NAMES[use]} skill: ${sumWords(skill)}`),
  ]
}

function spotlightOf(cast: SeenCast, name: string): Spotlight {
  const { plan, die = 0, verdict, pooled, result, rolls = [], offered } = cast
  const fate = result?.fate ?? 'works'
  const special = verdict === 'grievous' || verdict === 'critical'
  const worked = special ? `A ${verdict} success` : isSaved(cast) ? 'The Spell Pool saves it' : 'The spell takes'
  const chance = plan.chance?.total ?? 0
  const note = dotted(
    ...rolls.map(({ use, level }) => `${USE_NAMES[use]}: ${LEVEL_NAMES[level]}`),
    result ? yieldWords(cast) : 'Sorcery still to roll',
    offered && `${die - chance} from the Spell Pool would save it`,
  )
  const against = `against ${chance}${pooled ? ` + ${pooled}` : ''}`
  return {
    caption: dotted(name, plan.spell.name),
    verdict: fate === 'works' ? worked : `The spell ${fate}`,
    tone: fate === 'works' ? 'good' : 'bad',
    roll: die ? { dice: asDice([die], 100), sum: '', total: '', against } : null,
    note: capital(note),
  }
}
