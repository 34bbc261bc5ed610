import type { Character } from '../characters/character'
import { liveView } from '../display/live-view'
import type { Command, World } from '../game/game'
import type { Entry } from '../journal/entry'
import { factKindOf, seeEntry, wordsFor } from '../journal/reading'
import { affectedBy } from '../journal/record'
import { freeTextIn, givenAwayBy } from './name-guard'
import type { Viewer } from './project'

/** The typed text in an entry that a player reads. */
function typedIn(world: World, entry: Entry | undefined, viewer: Viewer = 'table'): string[] {
  const seen = entry && seeEntry(world, viewer, entry)
  if (!seen || !wordsFor(world, seen)) return []
  return seen.fact ? freeTextIn(factKindOf(world, entry).schema, seen.fact) : [entry.effect ?? '']
}

/** Whether the text comes from one of a game's starter tables, rather than from the GM. */
function isStarterText({ games }: World, text: string): boolean {
  const tables = games.flatMap((game) => Object.values(game.tables ?? {}))
  return tables.some(({ name, rows }) => name === text || rows.some((row) => row.text.startsWith(text)))
}

const unbroken = (text: string): string => text.replace(/\s+/g, ' ').trim()

/** How often players can read the text outside the journal. */
function timesShown(world: World, text: string): number {
  const sessions = Object.values(world.campaign.sessions).map(({ name, summary = '' }) => [name, unbroken(summary)])
  const shown = JSON.stringify([{ ...liveView(world), spotlight: null }, sessions])
  return shown.split(JSON.stringify(text).slice(1, -1)).length - 1
}

/** The characters whose secret name a command has just put before the players, in text that the GM typed. */
export function secretNamesShown(
  before: World,
  after: World,
  entries: Entry[],
  { schema }: Command,
  input: unknown,
): Character[] {
  const lastId = before.history.lastId()
  const touched = entries.flatMap((entry) => [entry, ...(entry.id > lastId ? [] : affectedBy(after, entry.id))])
  const told = touched.flatMap((entry) => {
    const [seat] = entry.heardBy ?? []
    if (seat && entry.id > lastId) return typedIn(after, entry, { seat })
    const already = typedIn(before, entry.id > lastId ? undefined : before.history.entry(entry.id))
    return typedIn(after, entry).filter((text) => !already.includes(text))
  })
  const typed = freeTextIn(schema, input).map(unbroken)
  if (givenAwayBy(after.campaign, [...told, ...typed]).length === 0) return []
  return givenAwayBy(after.campaign, [
    ...told.filter((text) => typed.includes(text) || !isStarterText(after, text)),
    ...typed.filter((text) => text && timesShown(after, text) > timesShown(before, text)),
  ])
}
