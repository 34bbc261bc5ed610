import { sumWords, type Sum } from '../../core/dice/sum'
import { say, type Detail, type Spotlight, type Words } from '../../core/game/wording'
import { lengthWords } from '../../core/time/minutes'
import { capital, dotted, listed, numeral, percent, possessive, present } from '../../core/words'
import type { SeenCast } from './facts'
import { isDraining } from './power'
import { tookHold } from './resolve'
import { titleOf } from './spell'
import { guardWords, NAMELESS, plainSpell, spellWords, STANCE_NAMES, type Judgment } from './words'

type SeenOutcome = SeenCast['outcomes'][number]
type SeenBarrier = SeenCast['barriers'][number]

export const BLOWS: Record<Judgment, string> = { full: 'strikes', partial: 'grazes', none: 'misses' }

/** A partial effect has one wording, since its degree would give away a ratio. */
const HOLDS: Record<Judgment, string> = {
  full: 'takes hold on',
  partial: 'takes partial hold on',
  none: 'has no effect on',
}

export function powerWords(power: Sum, source: SeenCast['source']): string {
  return dotted(`Power ${numeral(power.total)} = ${sumWords(power)}`, isDraining(source) && `${source.name}, draining`)
}

function outcomeWords({ spell }: SeenCast, { character, verdict, shield }: SeenOutcome): string {
  const who = character?.name ?? NAMELESS
  const fell = shield?.origin && shield.beaten
  if (verdict === 'stopped')
    return shield?.origin ? `${possessive(who)} shield stops it${fell ? ' and falls' : ''}` : `it ${HOLDS.none} ${who}`
  const does = verdict === 'open' ? 'flies at' : (spell.kind === 'indirect' ? BLOWS : HOLDS)[verdict]
  return `${fell ? 'a shield falls, and ' : ''}it ${does} ${who}`
}

function resultWords(cast: SeenCast): string {
  const { barriers, counter, outcomes, stopped } = cast
  const rival = counter?.sorcerer.name
  const barrierClauses = barriers.map(({ what, origin, stops }) => {
    if (what === 'counter' ? !rival : !origin) return stops && 'nothing comes of it'
    if (what === 'counter' && rival) return stops ? `${rival} counters it` : `it beats ${possessive(rival)} counter`
    return stops ? 'their own shield stops it' : 'it breaks their own shield'
  })
  const futile = rival && !stopped && !barriers.some(({ what }) => what === 'counter')
  const fates = outcomes
    .filter(({ verdict }) => !stopped || verdict !== 'stopped')
    .map((one) => outcomeWords(cast, one))
  return present(...barrierClauses, futile && `${rival} fails to counter it`, ...fates).join('; ')
}

function barrierWords({ what, strength, met: barrierClauses, left }: SeenBarrier): Detail {
  return (
    barrierClauses !== undefined &&
    `${capital(what)} ${strength} against Power ${numeral(barrierClauses)}: ${left} goes on`
  )
}

function outcomeDetails({ character, direct, blow, shield, arriving, verdict, ruled }: SeenOutcome): Detail[] {
  const who = character?.name ?? NAMELESS
  const barrier = shield && barrierWords(shield)
  if (!direct) return [blow && dotted(`Strength ${arriving} at ${who}`, guardWords(blow)), barrier]
  const { effect, threshold, share, tie, stance, defense } = direct
  return [
    dotted(
      `Effect ${effect} against ${possessive(who)} ${capital(threshold.attribute)} ${numeral(threshold.score)}`,
      ruled ? `ruled ${verdict}` : verdict === 'partial' && percent(share),
      tie && 'a tie',
    ),
    barrier,
    `Defense, ${STANCE_NAMES[stance]}: ${sumWords(defense)}`,
  ]
}

function detailsOf({ shield, counter, spell, power, source, outcomes, barriers }: SeenCast): Detail[] {
  const { lynchpins } = spell
  return [
    ...outcomes.flatMap(outcomeDetails),
    shield && `Strength ${shield.strength} · duration ${shield.duration}, for ${lengthWords(shield.minutes)}`,
    power && powerWords(power, source),
    counter?.power &&
      counter.spell &&
      counter.source &&
      `Counter, ${titleOf(counter.spell)}: ${powerWords(counter.power, counter.source)}`,
    ...barriers.map(barrierWords),
    lynchpins &&
      dotted(spellWords({ ...plainSpell(), ...spell }), lynchpins.length > 0 && `lynchpins: ${listed(lynchpins)}`),
  ]
}

function headline(cast: SeenCast): Pick<Spotlight, 'verdict' | 'tone'> {
  const { spell, outcomes } = cast
  if (spell.kind === 'shield') return { verdict: 'A shield rises', tone: 'good' }
  if (!tookHold(cast)) return { verdict: 'The spell comes to nothing', tone: 'bad' }
  if (spell.kind === 'indirect') return { verdict: 'The spell is loosed', tone: 'plain' }
  const partly = outcomes.length > 0 && !outcomes.some(({ verdict }) => verdict === 'full')
  return { verdict: partly ? 'The spell holds in part' : 'The spell takes hold', tone: 'good' }
}

export function narrateCast(cast: SeenCast, name: string): Words {
  const { spell, source } = cast
  const after = resultWords(cast)
  const verb = spell.kind === 'shield' ? 'raises' : source.speed === 'personal' ? 'casts' : 'releases'
  return say(`${name} ${verb} ${titleOf(spell)}${after && `: ${after}`}.`, detailsOf(cast), {
    caption: dotted(name, spell.name),
    ...headline(cast),
    note: capital(after),
  })
}
