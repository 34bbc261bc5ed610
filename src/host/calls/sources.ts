// Reading what the GM drops or pastes. Each reader is loaded on first use, since most evenings import nothing.
import * as z from 'zod'
import { checked } from '../../core/fields'
import type { Collection } from '../../formats/records/reading'
import type { Given, GmCalls } from '../contract'

const given = z.union([z.object({ text: z.string() }), z.object({ base64: z.string() })])

function contentsOf(input: unknown): string | Uint8Array {
  const source = checked(given, input, 'source')
  return 'text' in source ? source.text : Buffer.from(source.base64, 'base64')
}

/** What was dropped, by its contents, kept parsed while the GM is likely to be at its preview. */
const dropped = new Map<string, Collection>()
const forgetting = setTimeout(() => dropped.clear(), 60_000).unref()

async function collectionOf(input: Given): Promise<Collection> {
  const { Collection } = await import('../../formats/records/reading')
  const source = checked(given, input, 'source')
  const key = 'text' in source ? `text ${source.text}` : source.base64
  const collection = dropped.get(key) ?? new Collection(contentsOf(source))
  dropped.set(key, collection)
  forgetting.refresh()
  return collection
}

export const SOURCE_CALLS: Pick<GmCalls, 'kindOf' | 'readText' | 'readRecords' | 'readTables' | 'readGame'> = {
  kindOf: async (source) => (await import('../../formats/kind-of')).kindOf(await collectionOf(source)),
  readText: async (source) =>
    (await import('../../formats/source-text')).sourceText(contentsOf(source), 'Split it into several.'),
  readRecords: async (kind, sources, choice) =>
    (await import('../../formats/records')).previewRecords(kind, await Promise.all(sources.map(collectionOf)), choice),
  readTables: async (source, fileName, choices) =>
    (await import('../../formats/tables')).readSource(contentsOf(source), fileName, choices),
  readGame: async (source) => (await import('../games/read-game-file')).readGame(contentsOf(source)),
}
