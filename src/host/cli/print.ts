import { once } from 'node:events'
import { resolve } from 'node:path'
import { seatView } from '../../core/seats/seat-view'
import { OpenCampaign } from '../campaign/open-campaign'
import type { SeatScreen } from '../contract'
import { commandSchema } from '../games/rulebook'

export function show(file: string, { audience, seat }: { audience: string; seat?: string }): void {
  const campaign = OpenCampaign.open(resolve(file))
  const seated = (id: string): SeatScreen => ({ ...campaign.read((world) => seatView(world, id)), proposal: null })
  const view = seat !== undefined ? seated(seat) : audience === 'gm' ? campaign.view(Infinity) : campaign.playerView()
  console.log(JSON.stringify(view, null, 2))
}

export async function printLog(file: string, request: object): Promise<void> {
  const { beginExport, piecesOf } = await import('../campaign/export')
  using log = beginExport(OpenCampaign.open(resolve(file)).file, request)
  // A reader that stops early ends the process.
  process.once('exit', log[Symbol.dispose])
  for (const piece of piecesOf(log)) if (!process.stdout.write(piece)) await once(process.stdout, 'drain')
}

export function printSchema(): void {
  console.log(JSON.stringify(commandSchema(), null, 2))
}
