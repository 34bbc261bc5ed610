import { once } from 'node:events'
import { resolve } from 'node:path'
import { playerView } from '../../core/views/player-view'
import { OpenCampaign } from '../open-campaign'
import { commandSchema } from '../rulebook'

export function show(file: string, audience: string): void {
  const campaign = OpenCampaign.open(resolve(file))
  const view = audience === 'gm' ? campaign.view(Infinity) : campaign.read(playerView)
  console.log(JSON.stringify(view, null, 2))
}

export async function printLog(file: string, request: object): Promise<void> {
  const { exportLog, piecesOf } = await import('../export')
  const campaign = OpenCampaign.open(resolve(file))
  const pieces = piecesOf(campaign.read((world) => exportLog(world, request)))
  for (let next; !(next = campaign.read(() => pieces.next())).done;)
    if (!process.stdout.write(next.value)) await once(process.stdout, 'drain')
}

export function printSchema(): void {
  console.log(JSON.stringify(commandSchema(), null, 2))
}
