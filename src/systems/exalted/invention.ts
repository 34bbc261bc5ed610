import { deepCopy } from '../../core/campaign/campaign'
import { totalOf, type Sum } from '../../core/dice/sum'
import { bearer } from '../../core/effects/modifiers'
import * as field from '../../core/fields'
import { command } from '../../core/game/action'
import { warn, type Transaction, type World } from '../../core/game/game'
import { spellNamed } from '../../core/game/spell-book'
import { recordBookkeeping } from '../../core/journal/record'
import { refuse } from '../../core/refusal'
import { DAY } from '../../core/time/minutes'
import { present } from '../../core/words'
import { circleWarning, withoutId, writeSpell } from './book'
import { bonus, dice, rollPool, traitPool, type Result } from './dice'
import { spellSummary } from './facts'
import { owe, record, sorcererOf } from './kit'
import { numbersOf, type ExaltedNumbers } from './settings'
import type { Exalt, Project, Sheet } from './sheet'
import { checkSpell, spell } from './spell'

const HOURS_A_DAY = 10
const MOST_PROJECTS = 20

export function hoursIn({ effort }: Project): number {
  return Math.floor(effort / DAY)
}

export function effortOfRoll({ invention }: ExaltedNumbers): number {
  return invention.hours * DAY
}

export function rollsDue(world: World, { effort }: Project): number {
  return Math.floor(effort / effortOfRoll(numbersOf(world)))
}

export function goalOf(world: World, { spell: { circle }, notes }: Project): number {
  return Math.ceil((numbersOf(world).circles[circle].goal * (100 - (notes ?? 0))) / 100)
}

export function difficultyOf(world: World, { spell: { circle } }: Project): number {
  return numbersOf(world).circles[circle].difficulty
}

export function researchPool(world: World, exalt: Exalt, { notes }: Project, added: number): Sum {
  return traitPool(bearer(world, exalt), ['intelligence', notes === null ? 'occult' : 'lore'], 'invention', added)
}

export function progressFrom(world: World, project: Project, { successes }: Result): number {
  return Math.max(0, successes - difficultyOf(world, project))
}

export function accrueResearch({ projects }: Sheet, minutes: number): void {
  for (const project of projects) project.effort += project.hoursADay * minutes
}

function projectIn({ name, sheet }: Exalt, id: string): Project {
  const project = sheet.projects.find((one) => one.id === id)
  return project ?? refuse('not-found', `"project" names "${id}", which ${name} is not working on.`)
}

function checkHours(tx: Transaction, { name, sheet }: Exalt): void {
  const hours = totalOf(sheet.projects.map(({ hoursADay }) => hoursADay))
  if (hours > 24) warn(tx, `${name} now researches ${hours} hours a day.`)
}

/** Ends a project. If a research `roll` finished it, the entry is a step of that roll, and is struck with it. */
function closeProject(
  tx: Transaction,
  exalt: Exalt,
  project: Project,
  change: 'abandoned' | 'finished',
  roll?: number,
): void {
  const namesake = change === 'finished' && deepCopy(spellNamed(exalt.sheet.spells, project.spell.name))
  const page = change === 'finished' ? writeSpell(tx, exalt, project.spell) : null
  const closed = { project, page, replaced: namesake ? withoutId(namesake) : null }
  const fact = { type: 'project', spell: spellSummary(project.spell), change, closed } as const
  record(tx, { kind: 'cast', character: exalt.id, cause: roll ?? project.cause, step: roll !== undefined, fact })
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
    hoursADay: hoursADay.default(HOURS_A_DAY),
    visibility: field.openOrSecret.optional().describe('Public for a player’s sorcerer, unless this says otherwise'),
  },
  (tx, { sorcerer, id = tx.newId(), visibility, ...given }) => {
    const exalt = sorcererOf(tx, sorcerer)
    const { name, sheet } = exalt
    if (sheet.projects.some((one) => one.id === id))
      refuse('taken', `"id" names "${id}", which another project has. Choose another.`)
    if (sheet.projects.length >= MOST_PROJECTS)
      refuse('limit', `A sorcerer keeps at most ${MOST_PROJECTS} projects. Abandon one first.`)
    checkSpell(tx, given.spell)
    const fact = { type: 'project', spell: spellSummary(given.spell), change: 'begun' } as const
    const entry = record(tx, { kind: 'cast', character: sorcerer, visibility, personal: true, fact })
    const project: Project = { id, cause: entry.id, ...given, successes: 0, effort: 0 }
    sheet.projects.push(project)
    const doubts = present(
      circleWarning(exalt, given.spell.circle),
      spellNamed(sheet.spells, given.spell.name) &&
        `${name} already knows “${given.spell.name}”, which this will replace.`,
    )
    for (const doubt of doubts) warn(tx, doubt)
    checkHours(tx, exalt)
    return { id, difficulty: difficultyOf(tx, project), goal: goalOf(tx, project) }
  },
)

const research = command('exalted.research', 'Roll for research', { ...onProject, bonus, dice }, (tx, given) => {
  const exalt = sorcererOf(tx, given.sorcerer)
  const project = projectIn(exalt, given.project)
  const [numbers, difficulty] = [numbersOf(tx), difficultyOf(tx, project)]
  if (rollsDue(tx, project) === 0)
    warn(tx, `Rolled after ${hoursIn(project)} of ${numbers.invention.hours} hours of research.`)
  const effort = Math.min(project.effort, effortOfRoll(numbers))
  project.effort -= effort
  const roll = rollPool(tx, researchPool(tx, exalt, project, given.bonus), given.dice)
  const [gained, goal, sought] = [progressFrom(tx, project, roll), goalOf(tx, project), spellSummary(project.spell)]
  const progress = (project.successes += gained)
  const outcome = roll.botch ? 'botched' : gained > 0 ? 'advanced' : 'stalled'
  const { id: cause } = record(tx, {
    kind: 'roll',
    character: exalt.id,
    cause: project.cause,
    fact: { type: 'research', spell: sought, roll, outcome, gained, successes: progress, goal, difficulty, effort },
  })
  if (roll.botch)
    owe(tx, { sorcerer: exalt.id, cause, required: true, data: { type: 'botch', spell: sought, burn: null } })
  const finished = progress >= goal
  if (finished) closeProject(tx, exalt, project, 'finished', cause)
  const { successes, botch } = roll
  return {
    total: successes,
    succeeded: !botch && successes >= difficulty,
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
  (tx, { sorcerer, project: id, hours, ...change }) => {
    const exalt = sorcererOf(tx, sorcerer)
    const project = Object.assign(projectIn(exalt, id), deepCopy(change))
    if (hours !== undefined) project.effort = hours * DAY
    checkHours(tx, exalt)
    const standing = `${project.successes} of ${goalOf(tx, project)} · ${hoursIn(project)} h · ${project.hoursADay} h a day`
    recordBookkeeping(tx, { character: sorcerer }, `’s work on “${project.spell.name}” is set by hand.`, standing)
    if (project.successes >= goalOf(tx, project)) closeProject(tx, exalt, project, 'finished')
  },
)

const abandon = command('exalted.abandon-project', 'Abandon a project', onProject, (tx, given) => {
  const exalt = sorcererOf(tx, given.sorcerer)
  closeProject(tx, exalt, projectIn(exalt, given.project), 'abandoned')
})

export const INVENTION_COMMANDS = [invent, research, edit, abandon]
