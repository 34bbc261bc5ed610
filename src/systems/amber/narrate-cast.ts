import type { Spotlight, Voice, Words } from '../../core/campaign/entry'
import { lengthWords } from '../../core/time/calendar'
import { sumWords } from '../../core/dice/sum'
import { capital, dotted, listed, numeral, percent, present } from '../../core/words'
import type { Cast } from './facts'
import { isDraining } from './power'
import type { Release } from './release'
import { titleOf } from './spell'
import type { Named } from './timers'
import { tookHold, type Barrier, type Outcome } from './weigh'
import { guardWords, spellWords, STANCE_NAMES, type Judgment } from './words'

export const BLOWS: Record<Judgment, string> = { full: 'strikes', partial: 'grazes', none: 'misses' }

export function nameIn(voice: Voice, { sorcerer, name }: Named): string {
  return sorcerer ? voice.nameOf(sorcerer) : name
}

export function powerWords({ power, source }: Release): string {
  return dotted(`Power ${numeral(power.total)} = ${sumWords(power)}`, isDraining(source) && `${source.name}, draining`)
}

function known(barrier: Barrier | null, voice: Voice): boolean {
  return Boolean(barrier && (barrier.seen || voice.audience === 'gm'))
}

/** What became of one target. A partial effect has one wording, since its degree would give away a ratio. */
function fate(outcome: Outcome, voice: Voice): string {
  const { verdict, blow, shield } = outcome
  const who = nameIn(voice, outcome)
  const fell = known(shield, voice) && shield?.beaten
  if (verdict === 'stopped')
    return known(shield, voice) ? `${who}’s shield stops it${fell ? ' and falls' : ''}` : `it has no effect on ${who}`
  const lead = fell ? 'a shield falls, and ' : ''
  if (verdict === 'open') return `${lead}it flies at ${who}`
  if (blow) return `${lead}it ${BLOWS[verdict]} ${who}`
  return (
    lead +
    { full: `it takes hold on ${who}`, partial: `it takes partial hold on ${who}`, none: `it has no effect on ${who}` }[
      verdict
    ]
  )
}

function follows(cast: Cast, voice: Voice): string {
  const { barriers, counter, outcomes } = cast
  const rival = counter && voice.knows(counter.sorcerer) && voice.nameOf(counter.sorcerer)
  const met = barriers.map((barrier) => {
    if (barrier.what === 'counter' ? !rival : !known(barrier, voice)) return barrier.left === 0 && 'nothing comes of it'
    if (barrier.what === 'counter') return barrier.left === 0 ? `${rival} counters it` : `it beats ${rival}’s counter`
    return barrier.left === 0 ? 'their own shield stops it' : 'it breaks their own shield'
  })
  const futile = rival && !cast.stopped && !barriers.some(({ what }) => what === 'counter')
  const fates = outcomes
    .filter(({ ruled, sorcerer }) => (ruled || !cast.stopped) && voice.knows(sorcerer))
    .map((outcome) => fate(outcome, voice))
  return present(...met, futile && `${rival} fails to counter it`, ...fates).join('; ')
}

function barrierWords({ what, strength, met, left }: Barrier): string {
  return `${capital(what)} ${strength} against Power ${numeral(met)}: ${left} goes on`
}

function reckoning(outcome: Outcome, voice: Voice): string[] {
  const { direct, shield, arriving, verdict, ruled } = outcome
  const who = nameIn(voice, outcome)
  if (!direct)
    return present(dotted(`Strength ${arriving} at ${who}`, guardWords(outcome.blow)), shield && barrierWords(shield))
  const { effect, threshold, share, tie, stance, defense } = direct
  return present(
    dotted(
      `Effect ${effect} against ${who}’s ${capital(threshold.attribute)} ${numeral(threshold.score)}`,
      ruled ? `ruled ${verdict}` : verdict === 'partial' && percent(share),
      tie && 'a tie',
    ),
    shield && barrierWords(shield),
    `Defense, ${STANCE_NAMES[stance]}: ${sumWords(defense)}`,
  )
}

function detailsOf(cast: Cast, voice: Voice): string[] {
  const { shield, counter, spell } = cast
  return present(
    ...cast.outcomes.flatMap((outcome) => reckoning(outcome, voice)),
    shield && `Strength ${shield.strength} · duration ${shield.duration}, for ${lengthWords(shield.minutes)}`,
    powerWords(cast),
    counter && `Counter, ${titleOf(counter.spell)}: ${powerWords(counter)}`,
    ...cast.barriers.map(barrierWords),
    dotted(spellWords(spell), spell.lynchpins.length > 0 && `lynchpins: ${listed(spell.lynchpins)}`),
  )
}

/** Hidden targets do not count, unless there are no others: then the table has seen whether it worked. */
function headline(whole: Cast, voice: Voice): Pick<Spotlight, 'verdict' | 'tone'> {
  const outcomes = whole.outcomes.filter(({ sorcerer }) => voice.knows(sorcerer))
  const cast = outcomes.length > 0 ? { ...whole, outcomes } : whole
  const verdicts = cast.outcomes.map(({ verdict }) => verdict)
  if (cast.shield) return { verdict: 'A shield rises', tone: 'good' }
  if (!tookHold(cast)) return { verdict: 'The spell comes to nothing', tone: 'bad' }
  if (cast.spell.kind === 'indirect') return { verdict: 'The spell is loosed', tone: 'plain' }
  const partly = verdicts.length > 0 && !verdicts.includes('full')
  return { verdict: partly ? 'The spell holds in part' : 'The spell takes hold', tone: 'good' }
}

export function narrateCast(cast: Cast, voice: Voice): Words {
  const after = follows(cast, voice)
  const verb = cast.shield ? 'raises' : cast.source.speed === 'personal' ? 'casts' : 'releases'
  const story = `${voice.name} ${verb} ${titleOf(cast.spell)}${after && `: ${after}`}.`
  if (voice.audience === 'gm') return { story, details: detailsOf(cast, voice) }
  const spotlight = {
    caption: dotted(voice.name, cast.spell.name),
    ...headline(cast, voice),
    roll: null,
    note: capital(after),
  }
  return { story, details: [], spotlight }
}
