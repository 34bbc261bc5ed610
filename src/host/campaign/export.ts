import { setImmediate } from 'node:timers/promises'
import * as z from 'zod'
import { checked } from '../../core/fields'
import type { World } from '../../core/game/game'
import { logOf, logRequest } from '../../core/logs/request'
import { LOG_FORMATS, writeLog, type WrittenLog } from '../../formats/logs'
import type { CampaignFile } from '../file/campaign-file'
import { explain } from '../file/faults'
import type { ReadSnapshot } from '../file/read-snapshot'
import { games } from '../games/games'

/** A log of up to this many entries is quick enough to write straight from the file. A longer one reads a copy. */
const WRITTEN_AT_ONCE = 1_000

export const exportRequest = z.strictObject({
  ...logRequest,
  format: z.enum(LOG_FORMATS),
  wikiLinks: z.boolean().default(false),
})

export function exportLog(world: World, input: unknown): WrittenLog {
  const { format, wikiLinks, ...request } = checked(exportRequest, input)
  const { wikiHeader, wikiFooter } = world.campaign.settings
  return writeLog(logOf(world, request), format, { wikiLinks, wikiHeader, wikiFooter })
}

export type Export = WrittenLog & Disposable

/** A log of the campaign as it is now, however slowly it is read. `check` sees that same state, and may refuse. */
export function beginExport(file: CampaignFile, input: unknown, check?: (world: World) => void): Export {
  const { sessions, book } = checked(exportRequest, input)
  const write = ({ campaign, history }: ReadSnapshot): WrittenLog => {
    check?.({ campaign, history, games })
    return exportLog({ campaign, history, games }, input)
  }
  const entries = file.reading(() => (sessions && !book ? file.journal.countIn(sessions) : file.journal.lastId()))
  const copy = entries > WRITTEN_AT_ONCE && file.copiedSnapshot()
  if (!copy)
    return file.reading(() => {
      const log = write(file.snapshot())
      return { ...log, parts: [...log.parts], [Symbol.dispose]() {} }
    })
  try {
    const log = write(copy)
    return { ...log, parts: explaining(file.path, log.parts), [Symbol.dispose]: copy[Symbol.dispose] }
  } catch (fault) {
    copy[Symbol.dispose]()
    throw explain(file.path, fault)
  }
}

/** Damage deep in a file shows only when that part is read. */
function* explaining(path: string, parts: Iterable<string>): Generator<string> {
  try {
    yield* parts
  } catch (fault) {
    throw explain(path, fault)
  }
}

/** Commands get their turn between one piece and the next. */
export async function* paced(pieces: Iterable<string>): AsyncGenerator<string> {
  for (const piece of pieces) yield await setImmediate(piece)
}

/** The text of its file, piece by piece. */
export function* piecesOf({ parts, between }: WrittenLog): Generator<string> {
  let gap = ''
  for (const part of parts) {
    yield gap + part
    gap = between
  }
  if (between) yield '\n'
}
