import { existsSync } from 'node:fs'
import { resolve } from 'node:path'
import { refuse, Refusal, refused } from '../../core/refusal'
import { LIMITS } from '../../core/words'
import { asRefusal } from '../as-refusal'
import { OpenCampaign } from '../open-campaign'
import { nameFromFile } from '../paths'
import { linesOf } from './lines'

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

function openOrCreate(file: string): OpenCampaign {
  try {
    if (!existsSync(file)) return OpenCampaign.create(file, { name: nameFromFile(file), commands: [] })
  } catch (fault) {
    // Another run may have made it at the same moment.
    if (!(fault instanceof Refusal && fault.code === 'taken')) throw fault
  }
  return OpenCampaign.open(file)
}

/** Loaded on first use: most runs end no session. */
async function backUp({ file }: OpenCampaign, session: number): Promise<void> {
  const [{ Backups }, { foldersOf, openPreferences }] = await Promise.all([
    import('../backups'),
    import('../preferences'),
  ])
  await new Backups(foldersOf(openPreferences()).backups).take(file, `end of session ${session}`)
}

export async function run(file: string): Promise<void> {
  const campaign = openOrCreate(resolve(file))
  let number = 0
  for await (const line of linesOf(process.stdin, LIMITS.messageBytes)) {
    number++
    if (line?.trim() === '') continue
    try {
      const command = commandOn(line, number)
      const { result, warnings, told } = campaign.act(command)
      const entry = told.length > 0 && { entry: told[0]?.id }
      console.log(
        JSON.stringify({ ok: true, ...entry, ...(result as object), ...(warnings.length > 0 && { warnings }) }),
      )
      const ended = campaign.sessionEndedBy(command)
      if (ended) await backUp(campaign, ended).catch((fault: unknown) => console.error(asRefusal(fault).message))
    } catch (fault) {
      console.log(JSON.stringify(refused(asRefusal(fault))))
      process.exitCode = 1
    }
  }
  campaign.file.close()
}
