import * as z from 'zod'
import { command } from '../../core/game/action'
import * as field from '../../core/fields'
import { usualFor } from '../../core/secrecy'
import { warn } from '../../core/journal/record'
import { keepBooks, sorcererOf, tell } from './kit'
import type { Sheet } from './sheet'
import { ARTS, CIRCLES_OF, trialName, TRIALS, type Art, type Trial } from './words'

/** What each circle asks, beyond the one below it. */
const ASKED: Trial[][] = [
  ['humility', 'tutelage', 'journey', 'fear', 'sacrifice'],
  ['second-sacrifice'],
  ['third-sacrifice'],
]

function circlesEarned(sheet: Sheet, art: Art): number {
  const passed = (trial: Trial): boolean => sheet.trials.some((one) => one.art === art && one.trial === trial)
  let circles = sheet[art]
  while (ASKED[circles]?.every(passed)) circles++
  return circles
}

export const trial = command(
  'exalted.trial',
  'Record a trial of initiation',
  {
    sorcerer: field.id,
    art: z.enum(ARTS).default('sorcery'),
    trial: z.enum(TRIALS),
    note: field.line.default('').describe('For the GM alone'),
    passed: z.boolean().default(true),
    visibility: field.openOrSecret.optional().describe('Public for a player’s sorcerer, unless this says otherwise'),
  },
  (turn, { sorcerer, art, trial: faced, note, passed, visibility }) => {
    const { name, role, sheet } = sorcererOf(turn, sorcerer)
    const others = sheet.trials.filter((one) => one.art !== art || one.trial !== faced)
    const fresh = passed && others.length === sheet.trials.length
    sheet.trials = passed ? [...others, { art, trial: faced, note }] : others
    const known = sheet[art]
    if (!fresh) {
      keepBooks(turn, sorcerer, `${name}’s trial of ${trialName(faced)} is ${passed ? 'rewritten' : 'struck'}.`, note)
      return { circles: known }
    }
    if (ASKED.findIndex((trials) => trials.includes(faced)) > known)
      warn(turn, `${name} makes this sacrifice before reaching the circle below it.`)
    sheet[art] = circlesEarned(sheet, art)
    const opens = (sheet[art] > known && CIRCLES_OF[art][sheet[art] - 1]) || null
    tell(turn, {
      kind: 'cast',
      sorcerer,
      visibility: visibility ?? usualFor(role),
      fact: { type: 'trial', art, trial: faced, note, opens },
    })
    return { circles: sheet[art] }
  },
)
