import { resolve } from 'node:path'
import { playerView } from '../../core/display/player-view'
import { seatView } from '../../core/seats/seat-view'
import { campaignView, loadWorld, OPENING } from '../campaign/reading'
import type { SeatScreen } from '../contract'
import { openFile } from '../file/opening'
import { print, printJson } from './output'

export async function show(path: string, { audience, seat }: { audience: string; seat?: string }): Promise<void> {
  const file = openFile(resolve(path), OPENING)
  const view = file.reading(() => {
    const world = loadWorld(file)
    if (seat !== undefined) return { ...seatView(world, seat), proposal: null } satisfies SeatScreen
    return audience === 'gm' ? campaignView(file, world, Infinity) : playerView(world)
  })
  await printJson(view)
}

export async function printLog(file: string, request: object): Promise<void> {
  const { beginExport, piecesOf } = await import('../campaign/export')
  using log = beginExport(openFile(resolve(file), OPENING), request)
  // A reader that stops early ends the process.
  process.once('exit', log[Symbol.dispose])
  for (const piece of piecesOf(log)) await print(piece)
}

export async function printSchema(): Promise<void> {
  const { commandSchema } = await import('../games/rulebook')
  await printJson(commandSchema())
}
