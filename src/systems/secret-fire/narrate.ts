import { diceWords } from '../../core/dice/dice'
import { sumWords } from '../../core/dice/sum'
import { say, type Detail, type Spotlight, type Voice, type Words } from '../../core/game/wording'
import { spanWords } from '../../core/timers/timer'
import { capital, count, dotted, listed, numeral, plus, present, sentence } from '../../core/words'
import type { Resistance, SeenCast, SeenFact } from './facts'
import { tookHold, verdictOn } from './resistance'
import type { TaskRoll } from './task-roll'
import { domainWords, workingName } from './working'

type SeenOutcome = NonNullable<SeenCast['outcome']>

export function narrate(fact: SeenFact, { name }: Voice): Words {
  switch (fact.type) {
    case 'cast': {
      const cast = { ...fact, outcome: fact.outcome && apparentOutcome(fact.outcome) }
      return say(storyOf(cast, name), detailsOf(cast), spotlightOf(cast, name))
    }
    case 'abandoned': {
      const title = fact.title || fact.untitled
      const spotlight = { caption: dotted(name, title), verdict: 'The ritual is abandoned', note: '' }
      return say(`${name} abandons “${title}”. The Fire stays spent.`, [], spotlight)
    }
    case 'costs':
      return say(
        sentence(
          `${name} owes the Fire for “${fact.title || fact.untitled}”: ${listed(fact.costs.map(({ title }) => title))}`,
        ),
        fact.costs.map(costWords),
      )
    case 'consequence':
      return say(`The Fire turns on ${name}. ${sentence(fact.text)}`, [
        fact.severity && dotted(`${capital(fact.severity)} consequence`, fact.result?.toString()),
      ])
    case 'mark':
      return say(`${name} is Marked: ${sentence(fact.text)}`, [fact.why && `Cause: ${fact.why}`], {
        caption: name,
        verdict: 'Marked by the Fire',
        tone: 'bad',
        note: fact.text,
      })
  }
}

/** The outcome as it appears from only the targets that this reader may know of. */
function apparentOutcome(outcome: SeenOutcome): SeenOutcome {
  if (outcome.rolledFor?.length === 0) return { ...outcome, roll: null, succeeded: true }
  return tookHold(outcome) ? outcome : { ...outcome, damage: null, lasts: null }
}

function costWords({ result, text }: { result?: number | null; text: string }): string {
  return `Cost${typeof result === 'number' ? ` (no. ${result})` : ''}: ${text}`
}

function rollWords({ dice, natural, total }: TaskRoll): string {
  if (natural === null) return `total ${numeral(total)}`
  return `${dice.length > 0 ? diceWords(dice) : natural} ${plus(total - natural)} = ${numeral(total)}`
}

const nameOf = ({ character }: SeenOutcome['resistances'][number]): string => character?.name ?? 'the target'

/** "4 damage; Mira resists". */
function effectWords({ resistances, damage }: SeenOutcome): string {
  const named = (...verdicts: Resistance['verdict'][]): string[] =>
    resistances.filter(({ verdict }) => verdicts.includes(verdict)).map(nameOf)
  const [resisting, lesser, held] = [named('resisted'), named('lesser'), named('close', 'full')]
  const less = lesser.length > 0 && damage?.lesser !== undefined ? ` (${damage.lesser} damage)` : ''
  return present(
    damage && !(less && held.length === 0) && `${damage.total} damage`,
    held.length > 0 && `it takes hold on ${listed(held)}`,
    lesser.length > 0 && `a lesser effect on ${listed(lesser)}${less}`,
    resisting.length > 0 && `${listed(resisting)} ${resisting.length === 1 ? 'resists' : 'resist'}`,
  ).join('; ')
}

function storyOf({ working, payment, outcome }: SeenCast, name: string): string {
  const { title, magnitude } = working
  const what = title
    ? `“${title}”`
    : magnitude
      ? workingName({ ...working, magnitude })
      : `${domainWords(working)} sorcery`
  if (!outcome) return `${name} begins a ritual: ${what}.`
  const verb = payment ? 'work' : 'complete'
  if (!outcome.succeeded) return `${name} fails to ${verb} ${what}.`
  const follows = effectWords(outcome)
  return `${name} ${verb}s ${what}${follows && `: ${follows}`}.`
}

function resistanceLines({ roll: casting, resistances, near = 0 }: SeenOutcome): Detail[] {
  return resistances.map((one) => {
    const ruled = casting && one.roll && one.verdict !== verdictOn(casting.total, one.roll.total, near)
    const { dice, flat } = one.roll?.lasting ?? {}
    const under = present(dice?.terms[0] && `dice: ${sumWords(dice)}`, flat?.terms[0] && sumWords(flat)).join('; ')
    const more = `${under && ` (${under})`}${ruled ? `, ruled ${one.verdict}` : ''}`
    return one.roll && `Resistance of ${nameOf(one)}: ${rollWords(one.roll)}${more}`
  })
}

function costLines({
  costs = [],
  costsDue = 0,
  namedLater = 0,
  waived = 0,
}: NonNullable<SeenCast['payment']>): Detail[] {
  const unnamed = costsDue - costs.length - namedLater - waived
  return [
    ...costs.map(costWords),
    waived > 0 && `${count(waived, 'Cost')} waived`,
    unnamed > 0 && `${count(unnamed, 'Cost')} due`,
  ]
}

function detailsOf({ working, worked, payment, outcome }: SeenCast): Detail[] {
  const { magnitude } = working
  if (!magnitude || !worked) return []
  const { roll, damage, lasts } = outcome ?? {}
  const price = payment?.price
  const decidedByDice = roll && [2, 12].includes(roll.natural ?? 0) && outcome?.succeeded !== roll.total >= roll.target
  return [
    dotted(
      workingName({ ...working, magnitude }) + (worked === magnitude ? '' : `, worked as ${capital(worked)}`),
      roll && `${rollWords(roll)} against ${roll.target}${decidedByDice ? `, natural ${roll.natural}` : ''}`,
      price && `${price.total} Fire`,
    ),
    price && price.terms.length > 1 && `Price: ${sumWords(price)}`,
    roll?.modifier && roll.natural !== null && `Modifier: ${sumWords(roll.modifier)}`,
    roll?.lastingDice && roll.dice.length > 0 && `Dice: ${sumWords(roll.lastingDice)}`,
    ...(outcome ? resistanceLines(outcome) : []),
    damage && damage.faces.length > 1 && `Damage: ${damage.faces.join('+')}`,
    outcome && tookHold(outcome) && working.inflicts && `Inflicts: ${working.inflicts}`,
    lasts && `Lasts: ${spanWords(lasts)}${outcome?.roundsRolled ? ' (1d3)' : ''}`,
    outcome && tookHold(outcome) && working.ripens && `Ripens: ${spanWords(working.ripens)}`,
    ...(payment ? costLines(payment) : []),
    outcome && worked === 'third' && `A point of ${working.attribute || 'Fire'} is lost for good.`,
  ]
}

function spotlightOf({ working, outcome }: SeenCast, name: string): Partial<Spotlight> {
  const { title, magnitude } = working
  const kind =
    magnitude === 'cantrip'
      ? workingName({ ...working, magnitude })
      : magnitude && `${capital(magnitude)} Magnitude ${domainWords(working)}`
  const caption = dotted(name, title, kind)
  if (!outcome) return { caption, verdict: 'A ritual begins', note: '' }
  const { roll, succeeded } = outcome
  const sumOf = ({ dice, natural, total }: TaskRoll): string =>
    natural === null ? '' : `${dice.length > 0 ? '' : `${natural} `}${plus(total - natural)} =`
  return {
    caption,
    verdict: !succeeded ? 'The Fire refuses' : tookHold(outcome) ? 'The Fire answers' : 'The Fire is withstood',
    tone: succeeded ? 'good' : 'bad',
    roll: roll
      ? { dice: roll.dice, sum: sumOf(roll), total: numeral(roll.total), against: `against ${roll.target}` }
      : null,
    note: capital(effectWords(outcome)),
  }
}
