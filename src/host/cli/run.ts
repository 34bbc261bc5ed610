import { existsSync } from 'node:fs'
import { resolve } from 'node:path'
import type { Readable } from 'node:stream'
import { setImmediate } from 'node:timers/promises'
import { Refusal, refuse, refused } from '../../core/refusal'
import { LIMITS } from '../../core/words'
import { Backups } from '../backups/backups'
import { asRefusal } from '../calls/answer'
import { OpenCampaign } from '../campaign/open-campaign'
import { superseded } from '../file/faults'
import { nameFromFile } from '../file/paths'
import { foldersIn, ownFolder } from '../preferences/folders'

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
  try {
    if (!existsSync(file)) return OpenCampaign.create(file, { name: nameFromFile(file), commands: [] })
  } catch (fault) {
    // Another run may have made it at the same moment.
    if (!(fault instanceof Refusal && fault.code === 'taken')) throw fault
  }
  return OpenCampaign.open(file, undefined, { backUp: backups.beforeUpgrade })
}

export async function run(file: string): Promise<void> {
  const backups = new Backups(foldersIn(ownFolder()).backups)
  const campaign = openOrCreate(resolve(file), backups)
  const warn = (fault: unknown): void => console.error(asRefusal(fault).message)
  const spare = backups.spareOf(campaign.file, (fault) => fault && warn(fault))
  if (spare.setAsideIfLackedBy(campaign.file)) warn(superseded(campaign.file.path))
  // A long campaign can be copied only in a lull, and a stream of commands leaves none.
  await spare.settled()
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
      console.log(
        JSON.stringify({ ok: true, ...entry, ...(result as object), ...(warnings.length > 0 && { warnings }) }),
      )
      const ended = campaign.sessionEndedBy(command)
      if (ended) await backups.take(campaign.file, `end of session ${ended}`, spare.folder).catch(warn)
    } catch (fault) {
      console.log(JSON.stringify(refused(asRefusal(fault))))
      process.exitCode = 1
    }
    // Lines that are read already would otherwise keep the spare from its turn.
    await setImmediate()
  }
  if (campaign.file.version !== version && !campaign.file.isStale()) campaign.file.freeImages()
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
