// Striking the end of a project: the spell leaves the book, and the work goes on.
import * as z from 'zod'
import { deepCopy } from '../../core/campaign/campaign'
import { spellNamed } from '../../core/game/spell-book'
import type { Steps } from '../../core/journal/entry'
import { refuse } from '../../core/refusal'
import type { Fact } from './facts'
import type { Exalt } from './sheet'
import { spell } from './spell'

/** The reopened project's id, and the spell that was taken out of the book, with its index there. */
export const reopened = z.object({
  project: z.string(),
  page: z.object({ at: z.number(), spell: spell.extend({ id: z.string() }) }).nullable(),
})
type Reopened = z.output<typeof reopened>

export function reopen(exalt: Exalt, steps: Steps, changes: string[]): Reopened | undefined {
  const { name, sheet } = exalt
  const end = steps.at(-1)?.fact as Fact
  const closed = end.type === 'project' && deepCopy(end.closed)
  if (!closed) return undefined
  const { project, replaced } = closed
  while (sheet.projects.some(({ id }) => id === project.id)) project.id += '2'
  sheet.projects.push(project)
  changes.push(`The work on “${project.spell.name}” goes on.`)
  const at = sheet.spells.findIndex(({ id }) => id === closed.page)
  const learned = deepCopy(sheet.spells[at])
  if (!learned) return { project: project.id, page: null }
  sheet.spells.splice(at, 1, ...(replaced ? [{ ...replaced, name: learned.name, id: learned.id }] : []))
  changes.push(`${name} ${replaced ? 'knows only the older' : 'no longer knows'} “${learned.name}”.`)
  return { project: project.id, page: { at, spell: learned } }
}

export function closeAgain({ name, sheet }: Exalt, { project, page }: Reopened): string[] {
  const open = sheet.projects.find(({ id }) => id === project)
  if (!open) refuse('invalid', 'That project has ended again since. Strike that end first.')
  const changes = [`The work on “${open.spell.name}” is over.`]
  sheet.projects = sheet.projects.filter(({ id }) => id !== project)
  if (!page) return changes
  const namesake = spellNamed(sheet.spells, page.spell.name)
  sheet.spells = sheet.spells
    .filter(({ id }) => id !== page.spell.id && id !== namesake?.id)
    .toSpliced(page.at, 0, deepCopy(page.spell))
  return [...changes, `${name} knows “${page.spell.name}” again.`]
}
