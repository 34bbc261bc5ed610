import * as z from 'zod'
import { checked } from '../core/fields'
import type { World } from '../core/game/game'
import { logOf, logRequest } from '../core/views/log'
import { LOG_FORMATS, writeLog, type WrittenLog } from '../formats/logs'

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

/** The text of its file, piece by piece. */
export function* piecesOf({ parts, between }: WrittenLog): Generator<string> {
  let gap = ''
  for (const part of parts) {
    yield gap + part
    gap = between
  }
  if (between) yield '\n'
}
