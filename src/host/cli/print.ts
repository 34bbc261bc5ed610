import { resolve } from 'node:path'
import { playerView } from '../../core/views/player-view'
import { OpenCampaign } from '../open-campaign'
import { commandSchema } from '../rulebook'

export function show(file: string, audience: string): void {
  const campaign = OpenCampaign.open(resolve(file))
  const view = audience === 'gm' ? campaign.view() : campaign.read(playerView)
  console.log(JSON.stringify(view, null, 2))
}

export async function printLog(file: string, request: object): Promise<void> {
  const { exportLog, wholeText } = await import('../export')
  const text = wholeText(OpenCampaign.open(resolve(file)).read((world) => exportLog(world, request)))
  process.stdout.write(text.endsWith('\n') ? text : `${text}\n`)
}

export function printSchema(): void {
  console.log(JSON.stringify(commandSchema(), null, 2))
}
