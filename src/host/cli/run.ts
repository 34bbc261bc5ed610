import { existsSync } from 'node:fs'
import { createInterface } from 'node:readline'
import { refuse, Refusal, refused } from '../../core/refusal'
import { LIMITS } from '../../core/words'
import { OpenCampaign } from '../open-campaign'
import { nameFromFile } from '../paths'

function commandOn(line: string, number: number): unknown {
  if (line.length > LIMITS.messageBytes) refuse('limit', `Line ${number} is over ${LIMITS.messageBytes / 1e6} MB.`)
  try {
    return JSON.parse(line.trim())
  } catch (fault) {
    return refuse('invalid', `Line ${number} is not JSON (${(fault as Error).message}). Give one whole command a line.`)
  }
}

export async function run(file: string): Promise<void> {
  const campaign = existsSync(file)
    ? OpenCampaign.open(file)
    : OpenCampaign.create(file, { name: nameFromFile(file), commands: [] })
  let number = 0
  for await (const line of createInterface({ input: process.stdin, crlfDelay: Infinity })) {
    number++
    if (!line.trim()) continue
    try {
      const { result, warnings, told } = campaign.act(commandOn(line, number))
      const entry = told.length > 0 && { entry: told[0]?.id }
      console.log(
        JSON.stringify({ ok: true, ...entry, ...(result as object), ...(warnings.length > 0 && { warnings }) }),
      )
    } catch (fault) {
      if (!(fault instanceof Refusal)) throw fault
      console.log(JSON.stringify(refused(fault)))
      process.exitCode = 1
    }
  }
  campaign.file.close()
}
