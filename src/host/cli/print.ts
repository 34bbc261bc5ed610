import { resolve } from 'node:path'
import { seatView } from '../../core/seats/seat-view'
import { OpenCampaign } from '../campaign/open-campaign'
import type { SeatScreen } from '../contract'
import { commandSchema } from '../games/rulebook'
import { print, printJson } from './output'

export async function show(file: string, { audience, seat }: { audience: string; seat?: string }): Promise<void> {
  const campaign = OpenCampaign.open(resolve(file))
  const seated = (id: string): SeatScreen => ({ ...campaign.read((world) => seatView(world, id)), proposal: null })
  const view = seat !== undefined ? seated(seat) : audience === 'gm' ? campaign.view(Infinity) : campaign.playerView()
  await printJson(view)
}

export async function printLog(file: string, request: object): Promise<void> {
  const { beginExport, piecesOf } = await import('../campaign/export')
  using log = beginExport(OpenCampaign.open(resolve(file)).file, request)
  // A reader that stops early ends the process.
  process.once('exit', log[Symbol.dispose])
  for (const piece of piecesOf(log)) await print(piece)
}

export async function printSchema(): Promise<void> {
  await printJson(commandSchema())
}
