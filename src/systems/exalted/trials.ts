import * as z from 'zod'
import * as field from '../../core/fields'
import { command } from '../../core/game/action'
import { warn } from '../../core/game/game'
import { recordBookkeeping } from '../../core/journal/record'
import { capital } from '../../core/words'
import { record, sorcererOf } from './kit'
import { circlesIn, type Sheet } from './sheet'
import { ARTS, CIRCLES_OF, trialName, TRIALS, type Art, type Trial } from './words'

/** The trials that each circle requires, beyond those of the circle below. */
const TRIALS_BY_CIRCLE: Trial[][] = [
  ['humility', 'tutelage', 'journey', 'fear', 'sacrifice'],
  ['second-sacrifice'],
  ['third-sacrifice'],
]

const circlesBelow = (trial: Trial): number => TRIALS_BY_CIRCLE.findIndex((trials) => trials.includes(trial))

/** How many circles the passed trials earn, starting from `from` circles. */
function circlesEarned(sheet: Sheet, art: Art, from: number): number {
  const earned = TRIALS_BY_CIRCLE[from]?.every((trial) =>
    sheet.trials.some((one) => one.art === art && one.trial === trial),
  )
  return earned ? circlesEarned(sheet, art, from + 1) : from
}

/** Revokes a trial, and closes the circles that depend on it. Circles that the GM granted without trials stay. */
export function revokeTrial(sheet: Sheet, art: Art, trial: Trial): string[] {
  const [known, below] = [circlesIn(sheet, art), circlesBelow(trial)]
  const closes = known > below && circlesEarned(sheet, art, below) >= known
  sheet.trials = sheet.trials.filter((one) => one.art !== art || one.trial !== trial)
  if (!closes) return []
  // One trial may have opened the circles below this one too.
  sheet.opened = sheet.opened.map((one) => (one.art === art ? { ...one, circles: Math.min(one.circles, below) } : one))
  sheet.opened = sheet.opened.filter(({ circles }) => circles > 0)
  sheet[art] = Math.min(sheet[art], below)
  return CIRCLES_OF[art].slice(below, known).map((circle) => `The ${capital(circle)} Circle closes.`)
}

export const trial = command(
  'exalted.trial',
  'Record a trial of initiation',
  {
    sorcerer: field.id,
    art: z.enum(ARTS).default('sorcery'),
    trial: z.enum(TRIALS),
    note: field.line.optional().describe('For the GM alone. Left out, it stays as it is'),
    passed: z.boolean().default(true),
    visibility: field.openOrSecret.optional().describe('Public for a player’s sorcerer, unless this says otherwise'),
  },
  (tx, { sorcerer: character, art, trial: faced, passed, visibility, ...given }) => {
    const { name, sheet } = sorcererOf(tx, character)
    const before = sheet.trials.find((one) => one.art === art && one.trial === faced)
    const [known, note] = [circlesIn(sheet, art), given.note ?? before?.note ?? '']
    const itsName = `’s trial of ${trialName(faced)}`
    if (!passed) recordBookkeeping(tx, { character }, `${itsName} is struck.`, note, ...revokeTrial(sheet, art, faced))
    else if (before) recordBookkeeping(tx, { character }, `${itsName} is rewritten.`, (before.note = note))
    else {
      if (circlesBelow(faced) > known) warn(tx, `${name} makes this sacrifice before reaching the circle below it.`)
      sheet.trials.push({ art, trial: faced, note })
      const circles = circlesEarned(sheet, art, known)
      const opens = (circles > known && CIRCLES_OF[art][circles - 1]) || null
      const fact = { type: 'trial', art, trial: faced, note, opens } as const
      const { id } = record(tx, { kind: 'cast', character, visibility, personal: true, fact })
      if (opens) sheet.opened.push({ art, circles, cause: id })
    }
    return { circles: circlesIn(sheet, art) }
  },
)
