import { resolve } from 'node:path'
import { playerView } from '../../core/display/player-view'
import type { Proposal } from '../../core/seats/proposal'
import { seatProposal } from '../../core/seats/proposal-view'
import { seatView } from '../../core/seats/seat-view'
import { campaignView, loadWorld, OPENING } from '../campaign/reading'
import type { SeatScreen } from '../contract'
import type { CampaignFile } from '../file/campaign-file'
import { openFile } from '../file/opening'
import { holderOf } from '../seats/seat'
import { print, printJson } from './output'

/** The proposal of whoever has that seat's link on this computer. */
async function proposalOf(file: CampaignFile, seat: string): Promise<Proposal | undefined> {
  const held = file.reading(() => file.inbox.proposals()).find(({ character }) => character === seat)
  if (!held) return undefined
  const { openPreferences, readPreferences } = await import('../preferences/preferences')
  const links = readPreferences(openPreferences()).links.find(
    ({ id, path }) => id === file.origin && path === file.path,
  )
  return links?.seats.some(({ token }) => holderOf(token) === held.holder) ? held : undefined
}

export async function show(path: string, { audience, seat }: { audience: string; seat?: string }): Promise<void> {
  const file = openFile(resolve(path), OPENING)
  const held = seat === undefined ? undefined : await proposalOf(file, seat)
  const view = file.reading(() => {
    const world = loadWorld(file)
    if (seat !== undefined)
      return { ...seatView(world, seat), proposal: seatProposal(world, held) } satisfies SeatScreen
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
