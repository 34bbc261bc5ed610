import { once } from 'node:events'
import { resolve } from 'node:path'
import { seatView } from '../../core/seats/seat-view'
import type { SeatScreen } from '../contract'
import { OpenCampaign } from '../open-campaign'
import { commandSchema } from '../rulebook'

export function show(file: string, { audience, seat }: { audience: string; seat?: string }): void {
  const campaign = OpenCampaign.open(resolve(file))
  const seated = (id: string): SeatScreen => ({ ...campaign.read((world) => seatView(world, id)), proposal: null })
  const view = seat !== undefined ? seated(seat) : audience === 'gm' ? campaign.view(Infinity) : campaign.playerView()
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
