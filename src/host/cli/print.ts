import { playerView } from '../../core/views/player-view'
import { OpenCampaign } from '../open-campaign'
import { commandSchema } from '../rulebook'

export function show(file: string, audience: string): void {
  const campaign = OpenCampaign.open(file)
  console.log(JSON.stringify(audience === 'gm' ? campaign.view() : playerView(campaign.world), null, 2))
}

export async function printLog(file: string, request: object): Promise<void> {
  const { exportLog } = await import('../export')
  const text = exportLog(OpenCampaign.open(file).world, request).parts.join('\n\n')
  process.stdout.write(text.endsWith('\n') ? text : `${text}\n`)
}

export function printSchema(): void {
  console.log(JSON.stringify(commandSchema(), null, 2))
}
