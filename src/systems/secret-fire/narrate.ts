import { diceWords } from '../../core/dice/dice'
import type { Spotlight, Voice, Words } from '../../core/campaign/entry'
import { sumWords } from '../../core/dice/sum'
import { spanWords } from '../../core/campaign/timer'
import { capital, count, dotted, listed, numeral, plus, present, sentence } from '../../core/words'
import type { Cast, Cost, Fact, Outcome } from './facts'
import type { Resistance } from './resistance'
import { asSeen, tookHold } from './resolve'
import type { TaskRoll } from './task-roll'
import { workingName } from './working'

export function narrate(fact: Fact, voice: Voice): Words {
  const { name } = voice
  switch (fact.type) {
    case 'cast':
      return narrateCast(fact, voice)
    case 'abandoned': {
      const spotlight = {
        caption: dotted(name, fact.title),
        verdict: 'The ritual is abandoned',
        tone: 'plain',
        roll: null,
        note: '',
      } as const
      return { story: `${name} abandons “${fact.title}”. The Fire stays spent.`, details: [], spotlight }
    }
    case 'costs':
      return {
        story: `${name} owes the Fire for “${fact.title}”: ${listed(fact.costs.map(({ title }) => title))}.`,
        details: fact.costs.map((cost) => costWords(cost, voice)),
      }
    case 'consequence':
      return {
        story: `The Fire turns on ${name}. ${sentence(fact.text)}`,
        details: present(voice.numbers && dotted(`${capital(fact.severity)} consequence`, fact.result?.toString())),
      }
    case 'mark': {
      const story = `${name} is Marked: ${sentence(fact.text)}`
      const details = present(voice.audience === 'gm' && fact.cause && `Cause: ${fact.cause}`)
      if (fact.removed) return { story: `Struck: ${story}`, details }
      return {
        story,
        details,
        spotlight: { caption: name, verdict: 'Marked by the Fire', tone: 'bad', roll: null, note: fact.text },
      }
    }
    case 'bookkeeping':
      return { story: fact.story, details: [...fact.details] }
  }
}

function costWords({ result, text }: Cost, voice: Voice): string {
  return `Cost${result === null || !voice.numbers ? '' : ` (no. ${result})`}: ${text}`
}

function rollWords({ dice, natural, total }: TaskRoll): string {
  if (natural === null) return `total ${numeral(total)}`
  return `${dice.length > 0 ? diceWords(dice) : natural} ${plus(total - natural)} = ${numeral(total)}`
}

function targetName({ name, sorcerer }: Resistance, voice: Voice): string {
  return sorcerer ? voice.nameOf(sorcerer) : name || 'the target'
}

/** "4 damage", "Mira resists", "3 rounds". */
function effects(outcome: Outcome, voice: Voice): string[] {
  const named = (...verdicts: Resistance['verdict'][]): string[] =>
    outcome.resistances
      .filter(({ verdict, sorcerer }) => verdicts.includes(verdict) && voice.knows(sorcerer))
      .map((one) => targetName(one, voice))
  const [resisting, lesser, held] = [named('resisted'), named('lesser'), named('close', 'full')]
  return present(
    voice.numbers && outcome.damage && `${outcome.damage.total} damage`,
    held.length > 0 && `it takes hold on ${listed(held)}`,
    lesser.length > 0 && `a lesser effect on ${listed(lesser)}`,
    resisting.length > 0 && `${listed(resisting)} ${resisting.length === 1 ? 'resists' : 'resist'}`,
  )
}

function storyOf({ working, outcome, other }: Cast, voice: Voice): string {
  const unnamed = voice.numbers ? workingName(working) : `${capital(working.domain)} sorcery`
  const what = working.title ? `“${working.title}”` : unnamed
  if (!outcome) return `${voice.name} begins a ritual: ${what}.`
  if (!outcome.succeeded) return `${voice.name} fails to ${other ? 'complete' : 'work'} ${what}.`
  const follows = effects(outcome, voice).join('; ')
  return `${voice.name} ${other ? 'completes' : 'works'} ${what}${follows && `: ${follows}`}.`
}

function detailsOf({ working, worked, payment, outcome }: Cast, voice: Voice): string[] {
  if (!voice.numbers) return []
  const gm = voice.audience === 'gm'
  const roll = outcome?.roll
  const decidedByDice = roll && outcome.succeeded !== roll.total >= roll.target
  const damage = outcome?.damage
  return present(
    dotted(
      workingName(working) + (worked === working.magnitude ? '' : `, worked as ${capital(worked)}`),
      roll && `${rollWords(roll)} against ${roll.target}${decidedByDice ? `, natural ${roll.natural}` : ''}`,
      voice.pool && payment && `${payment.price.total} Fire`,
    ),
    voice.pool && payment && payment.price.terms.length > 1 && `Price: ${sumWords(payment.price)}`,
    gm && roll && roll.natural !== null && `Modifier: ${sumWords(roll.modifier)}`,
    ...(outcome?.resistances ?? []).map(
      (one) => gm && `Resistance of ${targetName(one, voice)}: ${rollWords(one.roll)}`,
    ),
    damage && damage.faces.length > 1 && `Damage: ${damage.faces.join('+')}`,
    outcome?.lasts && `Lasts: ${spanWords(outcome.lasts)}${outcome.roundsRolled ? ' (1d3)' : ''}`,
    outcome && tookHold(outcome) && working.ripens && `Ripens: ${spanWords(working.ripens)}`,
    ...(payment?.costs ?? []).map((cost) => costWords(cost, voice)),
    gm && payment && payment.costs.length < payment.costsDue && `${count(payment.costsDue, 'Cost')} due`,
    outcome && worked === 'third' && `A point of ${working.attribute || 'Fire'} is lost for good.`,
  )
}

function spotlightOf({ working, outcome }: Cast, voice: Voice): Spotlight {
  const magnitude =
    working.magnitude === 'cantrip' ? workingName(working) : workingName(working).replace(' ', ' Magnitude ')
  const caption = dotted(voice.name, working.title, voice.numbers && magnitude)
  if (!outcome) return { caption, verdict: 'A ritual begins', tone: 'plain', roll: null, note: '' }
  const { roll, succeeded } = outcome
  const told = roll && voice.numbers ? roll : null
  const lead =
    told?.natural === null || !told
      ? ''
      : `${told.dice.length > 0 ? '' : `${told.natural} `}${plus(told.modifier.total)} =`
  return {
    caption,
    verdict: !succeeded ? 'The Fire refuses' : tookHold(outcome) ? 'The Fire answers' : 'The Fire is withstood',
    tone: succeeded ? 'good' : 'bad',
    roll: told && { dice: told.dice, sum: lead, total: numeral(told.total), against: `against ${told.target}` },
    note: capital(effects(outcome, voice).join('; ')),
  }
}

function narrateCast(cast: Cast, voice: Voice): Words {
  const fact = { ...cast, outcome: cast.outcome && asSeen(cast.outcome, voice.knows) }
  if (fact.struck) return { story: `Struck: ${storyOf(fact, voice)}`, details: [] }
  const words = { story: storyOf(fact, voice), details: detailsOf(fact, voice) }
  return voice.audience === 'gm' ? words : { ...words, spotlight: spotlightOf(fact, voice) }
}
