import { diceWords } from '../../core/dice/dice'
import { sumWords } from '../../core/dice/sum'
import { say, type Voice, type Words } from '../../core/game/wording'
import { landing, shownRoll, thrownWords } from '../../core/rolls/narrate'
import { capital, count, dotted, listed, numeral, plus, possessive, present, sentence } from '../../core/words'
import type { SeenCast, SeenFact } from './facts'
import { addedWords, priceWords, returnWords } from './words'

type SeenRoll = NonNullable<SeenCast['roll']>

const explained = ({ total, terms = [] }: SeenRoll['target']): string =>
  terms.length > 1 ? `${numeral(total)} (${sumWords({ total, terms })})` : numeral(total)

/** "Rolled 14 + Wits 3 = 17, against 12 (Base 10 + Tier 2)". */
function rollWords({ dice, pool, natural, bonus, total, target }: SeenRoll): string {
  const against = `against ${explained(target)}`
  if (natural === null) return `A total of ${numeral(total)}, ${against}`
  const faces = dice.map(({ face }) => face).join(' ')
  const fell = pool
    ? present(faces, count(natural, 'success', 'successes')).join(': ')
    : diceWords(dice) || String(natural)
  const terms = bonus.terms ? addedWords(bonus.terms) : present(bonus.total !== 0 && plus(bonus.total))
  return `Rolled ${[fell, ...terms].join(' ')}${terms.length > 0 || (!pool && dice.length > 1) ? ` = ${numeral(total)}` : ''}, ${against}`
}

function castWords(fact: SeenCast, name: string): Words {
  const { title, works, targets, options = [], roll, outcome, price, paid, lostUntil, lasts } = fact
  const names = (some: typeof targets): string => listed(some.map(({ character }) => character.name))
  const those = (words: string, test: (target: (typeof targets)[number]) => unknown): string | false => {
    const some = works ? targets.filter(test) : []
    return some.length > 0 && `${words} ${names(some)}`
  }
  const aimed = targets.length > 0 ? ` on ${names(targets)}` : ''
  const story = works ? `${name} casts ${title}${aimed}` : `${name} fails to cast ${title}${aimed}`
  const why = price && price.sum.terms.length > 1 && paid?.[0]?.main
  const lost = lostUntil && `Lost until ${lostUntil}`
  const amounts = [...new Set(targets.flatMap(({ damage }) => damage ?? []))].sort((a, b) => b - a)
  const results = [
    those('A critical hit on', ({ critical }) => critical),
    those('Hits', ({ hit, critical }) => hit && !critical),
    those('Misses', ({ hit }) => hit === false),
    those('A save for half by', ({ took, saved }) => saved && took === 'lesser'),
    those('A save by', ({ took, saved }) => saved && took === 'none'),
    those('A lesser effect on', ({ took, saved }) => !saved && took === 'lesser'),
    those('No effect on', ({ took, saved, hit }) => !saved && hit !== false && took === 'none'),
    amounts.length > 0 && `${amounts.join(' or ')} damage`,
  ]
  const rolls = targets.map(({ character: { name }, save, attack, defense }) =>
    attack
      ? `Attack on ${name}: ${thrownWords(attack, null)}${defense?.terms.length ? `, against ${sumWords(defense)}` : ''}`
      : save && `${possessive(name)} save: ${thrownWords(save.roll, save.needs)}`,
  )
  const missed = targets.length > 0 && targets.every(({ hit }) => hit === false)
  const verdict = outcome || (missed ? 'Miss' : '')
  return say(
    sentence(verdict ? `${story}: ${verdict}` : story),
    [
      roll && rollWords(roll),
      ...results,
      paid && paid.length > 0 && `Price: ${priceWords(paid, why ? sumWords(price.sum) : '')}`,
      options.length > 0 && `With ${listed(options)}`,
      ...rolls,
      lasts && `Lasts ${lasts}`,
      lost,
    ],
    {
      caption: `${name} casts ${title}${aimed}`,
      verdict: verdict || (works ? 'It works' : 'It fails'),
      ...landing(targets.length === 1 ? targets[0]?.attack : undefined, '', works && !missed),
      ...(roll && { roll: shownRoll(roll, roll.bonus.total, `against ${numeral(roll.target.total)}`) }),
      note: dotted(paid && paid.length > 0 && capital(priceWords(paid)), ...results, lost),
    },
  )
}

export function narrate(fact: SeenFact, { name }: Voice): Words {
  switch (fact.type) {
    case 'cast':
      return castWords(fact, name)
    case 'rested': {
      const back = (fact.regained ?? []).map((one) => returnWords(one, one.amount))
      return say(sentence(`${name} rests: ${fact.rest}`), [
        dotted(...back, Boolean(fact.workings) && `${count(fact.workings ?? 0, 'working')} back`),
      ])
    }
    case 'consequence': {
      const source = fact.table && present(fact.table, typeof fact.result === 'number' && String(fact.result)).join(' ')
      return say(`${name}: ${sentence(fact.text)}`, [source], {
        caption: dotted(name, fact.table),
        verdict: '',
        note: fact.text,
        tone: 'bad',
      })
    }
    case 'mark':
      return say(`${name} is Marked: ${sentence(fact.text)}`, [], {
        caption: `${name} is Marked`,
        verdict: '',
        note: fact.text,
        tone: 'bad',
      })
    case 'unmarked':
      return say(`${name} is rid of a Mark: ${sentence(fact.text)}`)
  }
}
