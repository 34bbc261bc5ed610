import { command } from '../../core/game/action'
import { DAY } from '../../core/time/calendar'
import * as field from '../../core/fields'
import { refuse } from '../../core/refusal'
import { openOrSecret, usualFor } from '../../core/secrecy'
import { totalOf, type Sum } from '../../core/dice/sum'
import { owe, plain, warn, type Turn } from '../../core/journal/record'
import { present, type OpenOrSecret } from '../../core/words'
import { beyondCircle, inscribe, spellNamed } from './book'
import { bonus, dice, poolOf, rollPool, type Result } from './dice'
import type { Due } from './facts'
import { keepBooks, sorcererOf, tell } from './kit'
import { named } from './shaping'
import type { Exalt, Sheet } from './sheet'
import { checkLengths, rankOf, spell, type Spell } from './spell'

export interface Project {
  id: string
  spell: Spell
  /** The percentage of it that is known from notes, or null for a spell made from nothing. */
  notes: number | null
  successes: number
  hoursADay: number
  /** Research not yet rolled for, as hours a day times minutes: a whole number, however the clock is split. */
  effort: number
  visibility: OpenOrSecret
}

export const HOURS_A_ROLL = 300
const MOST_PROJECTS = 20

export function hoursIn({ effort }: Project): number {
  return Math.floor(effort / DAY)
}

export function rollsDue(project: Project): number {
  return Math.floor(hoursIn(project) / HOURS_A_ROLL)
}

export function goalOf({ spell: { circle }, notes }: Project): number {
  return Math.ceil((rankOf(circle) * 10 * (100 - (notes ?? 0))) / 100)
}

export function researchPool(sheet: Sheet, { notes }: Project, added: number): Sum {
  return poolOf(sheet, ['intelligence', notes === null ? 'occult' : 'lore'], 'invention', added)
}

export function progressFrom({ spell: { circle } }: Project, { successes }: Result): number {
  return Math.max(0, successes - rankOf(circle))
}

export function study({ projects }: Sheet, minutes: number): void {
  for (const project of projects) project.effort += project.hoursADay * minutes
}

function projectIn({ name, sheet }: Exalt, id: string): Project {
  const project = sheet.projects.find((one) => one.id === id)
  return project ?? refuse('not-found', `"project" names "${id}", which ${name} is not working on.`)
}

function checkHours(turn: Turn, { name, sheet }: Exalt): void {
  const hours = totalOf(sheet.projects.map(({ hoursADay }) => hoursADay))
  if (hours > 24) warn(turn, `${name} now researches ${hours} hours a day.`)
}

function announce(turn: Turn, { id }: Exalt, project: Project, change: 'begun' | 'abandoned' | 'finished'): void {
  const fact = { type: 'project', spell: named(project.spell), change } as const
  tell(turn, { kind: 'cast', sorcerer: id, visibility: project.visibility, fact })
}

function close(turn: Turn, exalt: Exalt, project: Project, change: 'abandoned' | 'finished'): void {
  if (change === 'finished') inscribe(turn, exalt, project.spell)
  announce(turn, exalt, project, change)
  exalt.sheet.projects = exalt.sheet.projects.filter(({ id }) => id !== project.id)
}

const notes = field.whole(0, 99).nullable().describe('The percentage known from notes; null for none')
const hoursADay = field.whole(0, 24).describe('Counted as the clock moves')
const onProject = { sorcerer: field.id, project: field.id }

const invent = command(
  'exalted.invent',
  'Begin inventing a spell',
  {
    sorcerer: field.id,
    id: field.id.optional(),
    spell,
    notes: notes.default(null),
    hoursADay: hoursADay.default(10),
    visibility: field.openOrSecret.optional().describe('Public for a player’s sorcerer, unless this says otherwise'),
  },
  (turn, { sorcerer, id = turn.newId(), visibility, ...given }) => {
    const exalt = sorcererOf(turn, sorcerer)
    const { name, role, sheet } = exalt
    if (sheet.projects.some((one) => one.id === id))
      refuse('taken', `"id" names "${id}", which another project has. Choose another.`)
    if (sheet.projects.length >= MOST_PROJECTS)
      refuse('limit', `A sorcerer keeps at most ${MOST_PROJECTS} projects. Abandon one first.`)
    checkLengths(turn.campaign, given.spell)
    const project: Project = { id, ...given, successes: 0, effort: 0, visibility: visibility ?? usualFor(role) }
    sheet.projects.push(project)
    const doubts = present(
      beyondCircle(exalt, given.spell.circle),
      spellNamed(sheet, given.spell.name) && `${name} already knows “${given.spell.name}”, which this will replace.`,
    )
    for (const doubt of doubts) warn(turn, doubt)
    checkHours(turn, exalt)
    announce(turn, exalt, project, 'begun')
    return { id, difficulty: rankOf(given.spell.circle), goal: goalOf(project) }
  },
)

const research = command('exalted.research', 'Roll for research', { ...onProject, bonus, dice }, (turn, given) => {
  const exalt = sorcererOf(turn, given.sorcerer)
  const project = projectIn(exalt, given.project)
  if (rollsDue(project) === 0) warn(turn, `Rolled after ${hoursIn(project)} of ${HOURS_A_ROLL} hours of research.`)
  project.effort = Math.max(0, project.effort - HOURS_A_ROLL * DAY)
  const roll = rollPool(turn, researchPool(exalt.sheet, project, given.bonus), given.dice)
  const [gained, goal, sought] = [progressFrom(project, roll), goalOf(project), named(project.spell)]
  const progress = (project.successes += gained)
  const { visibility } = tell(turn, {
    kind: 'roll',
    sorcerer: exalt.id,
    visibility: project.visibility,
    fact: { type: 'research', spell: sought, roll, gained, successes: progress, goal },
  })
  if (roll.botch) {
    const data: Due = {
      type: 'botch',
      spell: sought,
      visibility: openOrSecret(visibility),
      burn: null,
    }
    owe(turn, { sorcerer: exalt.id, label: 'Botched research', required: true, data })
  }
  const finished = progress >= goal
  if (finished) close(turn, exalt, project, 'finished')
  const { successes, botch } = roll
  return {
    total: successes,
    succeeded: successes >= rankOf(sought.circle),
    successes,
    botch,
    gained,
    progress,
    finished,
  }
})

const edit = command(
  'exalted.edit-project',
  'Change a project',
  {
    ...onProject,
    successes: field.whole(0, 999).optional(),
    hours: field.whole(0, 10_000_000).optional().describe('Of research not yet rolled for'),
    hoursADay: hoursADay.optional(),
    notes: notes.optional(),
  },
  (turn, { sorcerer, project: id, hours, ...change }) => {
    const exalt = sorcererOf(turn, sorcerer)
    const project = Object.assign(projectIn(exalt, id), plain(change))
    if (hours !== undefined) project.effort = hours * DAY
    checkHours(turn, exalt)
    const standing = `${project.successes} of ${goalOf(project)} · ${hoursIn(project)} h · ${project.hoursADay} h a day`
    keepBooks(turn, sorcerer, `${exalt.name}’s work on “${project.spell.name}” is set by hand.`, standing)
    if (project.successes >= goalOf(project)) close(turn, exalt, project, 'finished')
  },
)

const abandon = command('exalted.abandon-project', 'Abandon a project', onProject, (turn, given) => {
  const exalt = sorcererOf(turn, given.sorcerer)
  close(turn, exalt, projectIn(exalt, given.project), 'abandoned')
})

export const INVENTION_COMMANDS = [invent, research, edit, abandon]
