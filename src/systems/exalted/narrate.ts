// Each fact has already been cut down to what its reader may know, so any field that is present may be told.
import { asDice } from '../../core/dice/dice'
import { sumWords, type Sum } from '../../core/dice/sum'
import { say, type Detail, type Spotlight, type Voice, type Words } from '../../core/game/wording'
import { spanWords } from '../../core/timers/timer'
import { capital, count, dotted, listed, numeral, possessive, present, sentence, TICK_NAMES } from '../../core/words'
import type { SeenFact, Timing } from './facts'
import { diceCount, successWords, trialName, type Circle } from './words'

type Seen<Type> = Extract<SeenFact, { type: Type }>
type Roll = NonNullable<Seen<'join'>['roll']>

function spellWords({ name, art }: Seen<'shape'>['spell']): string {
  return name ? `“${name}”` : `a spell of ${art}`
}

function circleWords(circle: Circle | null | undefined): Detail {
  return circle && `${capital(circle)} Circle`
}

function rollWords(roll: Roll): string {
  const faces = roll.faces.length > 0 ? ` (${roll.faces.join(' ')})` : ''
  return `${capital(successWords(roll))} on ${diceCount(roll.pool.total)}${faces}`
}

function termWords(label: string, { total, terms = [] }: Partial<Sum> = {}): Detail {
  return terms.length > 1 && `${label}: ${sumWords({ total: total ?? 0, terms })}`
}

function spotlightRoll(roll: Roll, against = '', unit = successWords(roll)): Spotlight['roll'] {
  return { dice: asDice(roll.faces.length > 20 ? [] : roll.faces, 10), sum: '', total: unit, against }
}

function nextWords(timing: Timing | undefined, action = 'Acts'): Detail {
  return timing && timing.next !== null && `${action} on ${TICK_NAMES[timing.scale]} ${timing.next}`
}

function shape(
  { spell, begins, action, of, dv = 0, payment, takes, blood, timing }: Seen<'shape'>,
  name: string,
): Words {
  const { circle, art } = spell
  const stage = circle && dotted(circleWords(circle), takes ?? `action ${action} of ${of}`, `DV ${numeral(dv)}`)
  const peripheral = payment?.paid?.peripheral ?? 0
  return say(
    `${name} ${begins ? 'begins shaping' : 'goes on shaping'} ${spellWords(spell)}.`,
    [
      dotted(stage, nextWords(timing, action === of ? 'Cast' : 'shapes again')),
      payment && `${count(payment.price.total, 'mote')} and ${payment.willpower} Willpower`,
      termWords('Price', payment?.price),
      peripheral > 0 && `${peripheral} of them peripheral`,
      begins && blood && 'It acts on ghosts, so blood is spilled.',
    ],
    { caption: name, verdict: `${capital(art)} takes shape`, note: stage ?? '' },
  )
}

function sparedWords(spared: Seen<'burn'>['spared']): string {
  return dotted(...(spared ?? []).map(({ character, took }) => `${character.name}: ${took}`))
}

function cast(fact: Seen<'cast'>, name: string): Words {
  const { spell, targets, target, committed = 0, lasts, roll, timing, damage, spared } = fact
  const on = listed(present(...targets.map((one) => one.name), target))
  const circle = circleWords(spell.circle)
  const dice = damage
    ? spotlightRoll(damage, 'of damage', count(damage.successes, 'level'))
    : roll
      ? spotlightRoll(roll, 'on Join Battle')
      : null
  return say(
    `${name} Casts “${spell.name}”${on ? sentence(` on ${on}`) : '.'}`,
    [
      damage && `Damage: ${rollWords(damage)}`,
      termWords('Damage', damage?.pool),
      sparedWords(spared),
      dotted(circle, lasts && `lasts: ${spanWords(lasts)}`, committed > 0 && `${committed} committed`),
      roll && dotted(`Join Battle: ${rollWords(roll)}`, nextWords(timing, 'acts')),
      termWords('Pool', roll?.pool),
    ],
    { caption: dotted(`${name} Casts`, circle), verdict: spell.name, tone: 'good', roll: dice, note: on && `On ${on}` },
  )
}

const HOLDING = {
  held: { verdict: 'The spell holds', story: (spell: string) => `is distracted, but holds on to ${spell}` },
  lost: { verdict: 'The spell is lost', story: (spell: string) => `is distracted, and loses ${spell} harmlessly` },
  botched: { verdict: 'The spell breaks loose', story: (spell: string) => `loses control of ${spell}` },
}

function distraction({ spell, roll, levels = 0, needs, outcome }: Seen<'distraction'>, name: string): Words {
  const { verdict, story } = HOLDING[outcome]
  return say(
    `${name} ${story(spellWords(spell))}.`,
    [
      roll && dotted(rollWords(roll), levels > 0 && `${count(levels, 'health level')} lost`),
      termWords('Pool', roll?.pool),
    ],
    {
      caption: `${name} is distracted`,
      verdict,
      tone: outcome === 'held' ? 'good' : 'bad',
      roll: roll ? spotlightRoll(roll, `needs ${needs}`) : null,
    },
  )
}

function burn({ yards, roll, spared }: Seen<'burn'>, name: string): Words {
  const reach = yards ? `within ${count(yards, 'yard')}` : 'nearby'
  const harm = count(roll?.successes ?? 0, 'lethal level')
  return say(
    `Essence burn sears ${name} and everyone ${reach}.`,
    [roll && `${rollWords(roll)}: ${harm}, before soak`, sparedWords(spared)],
    {
      caption: name,
      verdict: 'Essence burn',
      tone: 'bad',
      roll: roll ? spotlightRoll(roll, 'before soak', harm) : null,
      note: `Everyone ${reach}`,
    },
  )
}

function awry({ research: studying, text }: Seen<'awry'>, name: string): Words {
  const what = studying ? 'research' : 'spell'
  return say(`${possessive(name)} ${what} goes awry${sentence(text && `: ${text}`)}`, [], {
    caption: name,
    verdict: `The ${what} goes awry`,
    tone: 'bad',
    note: text,
  })
}

function join({ roll, timing }: Seen<'join'>, { name, many }: Voice): Words {
  return say(
    `${name} ${many ? 'join' : 'joins'} battle.`,
    [dotted(roll && rollWords(roll), nextWords(timing)), termWords('Pool', roll?.pool)],
    { caption: name, verdict: 'Join Battle', roll: roll ? spotlightRoll(roll) : null },
  )
}

const RESEARCH = { advanced: 'The work advances', stalled: 'No progress', botched: 'The research goes wrong' }

function research(fact: Seen<'research'>, name: string): Words {
  const { spell, roll, outcome, successes = 0, goal } = fact
  const progress = goal ? `${Math.min(successes, goal)} of ${goal}` : ''
  const difficulty = spell.circle && `difficulty ${fact.difficulty}`
  return say(
    `${name} researches “${spell.name}”. ${RESEARCH[outcome]}.`,
    [roll && dotted(rollWords(roll), difficulty, progress), termWords('Pool', roll?.pool)],
    {
      caption: dotted(name, spell.name),
      verdict: RESEARCH[outcome],
      tone: outcome === 'advanced' ? 'good' : 'bad',
      roll: roll ? spotlightRoll(roll, difficulty) : null,
      note: progress,
    },
  )
}

function trial({ art, trial: faced, note, opens }: Seen<'trial'>, name: string): Words {
  const [passed, opened] = [`trial of ${trialName(faced)}`, opens ? `The ${circleWords(opens)} opens` : '']
  return say(`${name} passes the ${passed}, in ${art}.${opened && ` ${opened}.`}`, [note], {
    caption: `${name} passes`,
    verdict: `The ${passed}`,
    note: opened,
  })
}

function poolRoll({ label, roll, damage, difficulty, penalty, succeeded }: Seen<'roll'>): Words {
  const terms = dotted(penalty > 0 && `penalty ${penalty}`, damage ? 'damage' : `difficulty ${difficulty}`)
  const verdict = damage || roll.botch ? '' : succeeded ? ', enough' : ', not enough'
  return say(
    `${label || `Rolled ${diceCount(roll.pool.total)}`}: ${successWords(roll)}${verdict}.`,
    [dotted(rollWords(roll), terms)],
    {
      caption: diceCount(roll.pool.total),
      verdict: label,
      tone: damage ? 'plain' : succeeded ? 'good' : 'bad',
      roll: spotlightRoll(roll, terms),
    },
  )
}

const PROJECT_WORDS = { begun: 'sets out to invent', abandoned: 'gives up inventing', finished: 'has invented' }

export function narrate(fact: SeenFact, voice: Voice): Words {
  const { name } = voice
  switch (fact.type) {
    case 'shape':
      return shape(fact, name)
    case 'cast':
      return cast(fact, name)
    case 'distraction':
      return distraction(fact, name)
    case 'burn':
      return burn(fact, name)
    case 'awry':
      return awry(fact, name)
    case 'join':
      return join(fact, voice)
    case 'research':
      return research(fact, name)
    case 'trial':
      return trial(fact, name)
    case 'roll':
      return poolRoll(fact)
    case 'interrupted':
      return say(`${name} breaks off shaping ${spellWords(fact.spell)}.`, [], {
        caption: name,
        verdict: 'The spell is lost',
      })
    case 'anima':
      return say(
        `${possessive(name)} No Moon anima wakes.`,
        [fact.motes !== undefined && `Spells cost up to ${count(fact.motes, 'mote')} less for the scene`],
        { caption: name, verdict: 'The No Moon anima wakes' },
      )
    case 'project':
      return say(`${name} ${PROJECT_WORDS[fact.change]} “${fact.spell.name}”.`, [], {
        caption: `${name} ${PROJECT_WORDS[fact.change]}`,
        verdict: fact.spell.name,
      })
  }
}
