import { existsSync } from 'node:fs'
import { resolve } from 'node:path'
import type { Readable } from 'node:stream'
import { setImmediate } from 'node:timers/promises'
import { Refusal, refuse, refused } from '../../core/refusal'
import { LIMITS } from '../../core/words'
import { Backups } from '../backups/backups'
import { restoredAs } from '../backups/trouble'
import { asRefusal } from '../calls/answer'
import { OpenCampaign } from '../campaign/open-campaign'
import { nameFromFile } from '../file/paths'
import { foldersIn, ownFolder } from '../preferences/folders'
import { printJson } from './output'

function commandOn(line: string | null, number: number): unknown {
  if (line === null)
    refuse('limit', `Line ${number} is over ${LIMITS.messageBytes / 1e6} MB. Send less in one command.`)
  try {
    // Trimming takes a byte order mark too.
    return JSON.parse(line.trim())
  } catch (fault) {
    return refuse('invalid', `Line ${number} is not JSON (${(fault as Error).message}). Give one whole command a line.`)
  }
}

function openOrCreate(file: string, backups: Backups): OpenCampaign {
  const restored = backups.replacementOf(file)
  if (restored) throw restoredAs(file, restored)
  if (!existsSync(file)) {
    const kept = backups.keptOf(file)
    if (kept && !existsSync(file))
      refuse(
        'not-found',
        `${file} has been moved or deleted. Its play is in ${kept}. Open it in Cresset, or choose another name.`,
      )
    try {
      OpenCampaign.create(file, { name: nameFromFile(file), commands: [] }).file.close()
    } catch (fault) {
      // Another run may have made it at the same moment.
      if (!(fault instanceof Refusal && fault.code === 'taken')) throw fault
    }
  }
  return OpenCampaign.open(file, undefined, backups.forPlay)
}

export async function run(file: string): Promise<void> {
  const backups = new Backups(foldersIn(ownFolder()).backups)
  const campaign = openOrCreate(resolve(file), backups)
  const warn = (fault: unknown): void => console.error(asRefusal(fault).message)
  const spare = backups.spareOf(campaign.file, (fault) => fault && warn(fault))
  const notice = backups.begin(campaign.file, spare)
  if (notice) console.error(notice.message)
  // A stream of commands would keep restarting the spare's first copy.
  await backups.settled()
  const { version } = campaign.file
  let number = 0
  for await (const line of linesOf(process.stdin, LIMITS.messageBytes)) {
    number++
    if (line?.trim() === '') continue
    try {
      const command = commandOn(line, number)
      const { result, warnings, told } = campaign.act(command)
      spare.follow(campaign.file)
      const entry = told.length > 0 && { entry: told[0]?.id }
      await printJson({ ok: true, ...entry, ...(result as object), ...(warnings.length > 0 && { warnings }) }, 0)
      const ended = campaign.sessionEndedBy(command)
      if (ended) await backups.take(campaign.file, `end of session ${ended}`, spare).catch(warn)
    } catch (fault) {
      await printJson(refused(asRefusal(fault)), 0)
      process.exitCode = 1
    }
    // Lines that are read already would otherwise keep the spare from its turn.
    await setImmediate()
  }
  if (campaign.file.version !== version && !campaign.file.isStale()) campaign.file.freeBlobs()
  spare.follow(campaign.file)
  campaign.file.close()
  await spare.close()
}

/**
 * Each line, or null for one that is too long to hold. Node's own reader has no limit, and also breaks at U+2028,
 * which JSON allows within a string.
 */
async function* linesOf(input: Readable, maxLength: number): AsyncGenerator<string | null> {
  let line: string | null = ''
  for await (const chunk of input.setEncoding('utf8') as AsyncIterable<string>)
    for (const [index, part] of chunk.split('\n').entries()) {
      if (index > 0) {
        yield line
        line = ''
      }
      line = line === null || line.length + part.length > maxLength ? null : line + part
    }
  yield line
}
