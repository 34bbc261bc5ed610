import { asDice } from '../../core/dice/dice'
import type { Spotlight, Voice, Words } from '../../core/campaign/entry'
import { sumWords } from '../../core/dice/sum'
import { spanWords } from '../../core/campaign/timer'
import { capital, count, dotted, numeral, present, sentence } from '../../core/words'
import type { Roll } from './dice'
import { successesToHold } from './distraction'
import type { Burn, Cast, Distraction, Fact, Join, Named, PoolRoll, Research, Shape, Timing } from './facts'
import { artOf, dvPenalty, rankOf } from './spell'
import { diceCount, successWords, TICK_NAMES, trialName } from './words'

type Detail = string | false | null

function say(story: string, details: Detail[], spotlight?: Partial<Spotlight>): Words {
  const blank: Spotlight = { caption: '', verdict: story, tone: 'plain', roll: null, note: '' }
  return { story, details: present(...details), spotlight: { ...blank, ...spotlight } }
}

/** Until it is Cast, players learn the art and never the spell. */
function unreleased({ name, circle }: Named, voice: Voice): string {
  return voice.audience === 'gm' ? `“${name}”` : `a spell of ${artOf(circle)}`
}

function rollWords(roll: Roll): string {
  const faces = roll.faces.length > 0 ? ` (${roll.faces.join(' ')})` : ''
  return `${capital(successWords(roll))} on ${diceCount(roll.pool.total)}${faces}`
}

function poolWords({ pool }: Roll, voice: Voice): Detail {
  return voice.audience === 'gm' && pool.terms.length > 1 && `Pool: ${sumWords(pool)}`
}

function shown(roll: Roll, against = '', unit = successWords(roll)): Spotlight['roll'] {
  return { dice: asDice(roll.faces.length > 20 ? [] : roll.faces, 10), sum: '', total: unit, against }
}

function nextWords(timing: Timing | null, action = 'Acts'): Detail {
  return timing && timing.next !== null && `${action} on ${TICK_NAMES[timing.scale]} ${timing.next}`
}

function shape({ spell, action, of, payment, takes, blood, timing }: Shape, voice: Voice): Words {
  const { name, numbers, pool } = voice
  const gm = voice.audience === 'gm'
  const stage = dotted(
    `${capital(spell.circle)} Circle`,
    takes ?? `action ${action} of ${of}`,
    `DV ${numeral(dvPenalty(spell.circle))}`,
  )
  return say(
    `${name} ${payment ? 'begins shaping' : 'goes on shaping'} ${unreleased(spell, voice)}.`,
    [
      numbers && dotted(stage, nextWords(timing, action < of ? 'shapes again' : 'Cast')),
      pool && payment && `${count(payment.price.total, 'mote')} and ${payment.willpower} Willpower`,
      gm && payment && payment.price.terms.length > 1 && `Price: ${sumWords(payment.price)}`,
      gm && payment && payment.paid.peripheral > 0 && `${payment.paid.peripheral} of them peripheral`,
      gm && payment && blood && 'It acts on ghosts, so blood is spilled.',
    ],
    { caption: name, verdict: `${capital(artOf(spell.circle))} takes shape`, note: numbers ? stage : '' },
  )
}

function cast({ spell, target, committed, lasts, roll, timing }: Cast, voice: Voice): Words {
  const { name, numbers, pool } = voice
  const circle = numbers && `${capital(spell.circle)} Circle`
  return say(
    `${name} Casts “${spell.name}”${target ? sentence(` on ${target}`) : '.'}`,
    [
      dotted(
        circle,
        numbers && lasts && `lasts: ${spanWords(lasts)}`,
        pool && committed > 0 && `${committed} committed`,
      ),
      numbers && roll && dotted(`Join Battle: ${rollWords(roll)}`, nextWords(timing, 'acts')),
      roll && poolWords(roll, voice),
    ],
    { caption: dotted(`${name} Casts`, circle), verdict: spell.name, tone: 'good', note: target && `On ${target}` },
  )
}

function distraction({ spell, roll, levels, held }: Distraction, voice: Voice): Words {
  const { name, numbers } = voice
  const what = unreleased(spell, voice)
  const lost = levels > 0 && `${count(levels, 'health level')} lost`
  const loss = roll.botch ? `${name} loses control of ${what}.` : `${name} is distracted, and loses ${what} harmlessly.`
  return say(
    held ? `${name} is distracted, but holds on to ${what}.` : loss,
    [numbers && dotted(rollWords(roll), lost), poolWords(roll, voice)],
    {
      caption: `${name} is distracted`,
      verdict: held ? 'The spell holds' : roll.botch ? 'The spell breaks loose' : 'The spell is lost',
      tone: held ? 'good' : 'bad',
      roll: numbers ? shown(roll, `needs ${successesToHold(levels)}`) : null,
    },
  )
}

function burn({ yards, roll }: Burn, voice: Voice): Words {
  const { name, numbers } = voice
  const reach = numbers ? `within ${count(yards, 'yard')}` : 'nearby'
  const harm = count(roll.successes, 'lethal level')
  return say(
    `Essence burn sears ${name} and everyone ${reach}.`,
    [numbers && `${rollWords(roll)}: ${harm}, before soak`],
    {
      caption: name,
      verdict: 'Essence burn',
      tone: 'bad',
      roll: numbers ? shown(roll, 'before soak', harm) : null,
      note: `Everyone ${reach}`,
    },
  )
}

function join({ other, roll, timing }: Join, voice: Voice): Words {
  const name = other?.name ?? voice.name
  const numbers = other ? other.player || voice.audience === 'gm' : voice.numbers
  return say(
    `${name} joins battle.`,
    [numbers && dotted(roll && rollWords(roll), nextWords(timing)), roll && poolWords(roll, voice)],
    { caption: name, verdict: 'Join Battle', roll: numbers && roll ? shown(roll) : null },
  )
}

function research({ spell, roll, gained, successes, goal }: Research, voice: Voice): Words {
  const { name, numbers } = voice
  const progress = numbers && `${Math.min(successes, goal)} of ${goal}`
  const verdict = roll.botch ? 'The research goes wrong' : gained > 0 ? 'The work advances' : 'No progress'
  return say(
    `${name} researches “${spell.name}”. ${verdict}.`,
    [numbers && dotted(rollWords(roll), `difficulty ${rankOf(spell.circle)}`, progress), poolWords(roll, voice)],
    {
      caption: dotted(name, spell.name),
      verdict,
      tone: gained > 0 ? 'good' : 'bad',
      roll: numbers ? shown(roll, `difficulty ${rankOf(spell.circle)}`) : null,
      note: progress || '',
    },
  )
}

function poolRoll({ label, roll, damage, difficulty, penalty, succeeded }: PoolRoll): Words {
  const terms = dotted(penalty > 0 && `penalty ${penalty}`, damage ? 'damage' : `difficulty ${difficulty}`)
  const verdict = damage || roll.botch ? '' : succeeded ? ', enough' : ', not enough'
  return say(`${label || 'Rolled'}: ${successWords(roll)}${verdict}.`, [dotted(rollWords(roll), terms)], {
    caption: diceCount(roll.pool.total),
    verdict: label,
    tone: damage ? 'plain' : succeeded ? 'good' : 'bad',
    roll: shown(roll, terms),
  })
}

const PROJECT_WORDS = { begun: 'sets out to invent', abandoned: 'gives up inventing', finished: 'has invented' }

export function narrate(fact: Fact, voice: Voice): Words {
  const { name } = voice
  switch (fact.type) {
    case 'shape':
      return shape(fact, voice)
    case 'cast':
      return cast(fact, voice)
    case 'distraction':
      return distraction(fact, voice)
    case 'burn':
      return burn(fact, voice)
    case 'join':
      return join(fact, voice)
    case 'research':
      return research(fact, voice)
    case 'roll':
      return poolRoll(fact)
    case 'interrupted':
      return say(`${name} breaks off shaping ${unreleased(fact.spell, voice)}.`, [], {
        caption: name,
        verdict: 'The spell is lost',
      })
    case 'awry':
      return say(
        `${name}’s ${fact.research ? 'research' : 'spell'} goes awry${sentence(fact.text && `: ${fact.text}`)}`,
        [],
      )
    case 'anima':
      return say(
        `${name}’s No Moon anima wakes.`,
        [voice.pool && `Spells cost up to ${count(fact.motes, 'mote')} less for the scene`],
        { caption: name, verdict: 'The No Moon anima wakes' },
      )
    case 'project':
      return say(`${name} ${PROJECT_WORDS[fact.change]} “${fact.spell.name}”.`, [], {
        caption: `${name} ${PROJECT_WORDS[fact.change]}`,
        verdict: fact.spell.name,
      })
    case 'trial': {
      const opens = voice.numbers && fact.opens ? `The ${capital(fact.opens)} Circle opens` : ''
      const trial = `trial of ${trialName(fact.trial)}`
      return say(
        `${name} passes the ${trial}, in ${fact.art}.${opens && ` ${opens}.`}`,
        [voice.audience === 'gm' && fact.note],
        { caption: `${name} passes`, verdict: `The ${trial}`, note: opens },
      )
    }
    case 'battle-ended':
      return say('The battle ends.', [])
    case 'bookkeeping':
      return say(fact.story, fact.details)
  }
}
