// What the GM is told when a campaign's file fails, and the way out that is offered.
import { join } from 'node:path'
import { Refusal } from '../../core/refusal'
import type { AppView } from '../contract'
import type { CampaignFile } from '../file/campaign-file'
import { damaged } from '../file/faults'
import type { Backups, Notice } from './backups'

type Trouble = NonNullable<AppView['trouble']>

/** The faults that a spare is the way out of. */
const LOSSES = ['damaged', 'not-a-campaign', 'not-found', 'moved']

/** `open` is the file in play, which may be another. */
export function troubleWith(file: string, notice: Notice, backups: Backups, open: CampaignFile | undefined): Trouble {
  const inPlay = open?.path === file ? open : undefined
  const { code, message } = notice
  const { spare = null, elsewhere = null } = LOSSES.includes(code) ? backups.wayOut(file, inPlay?.origin) : notice
  // If the spare was behind when the file was lost, the screen reads a fuller backup, and the spare is not offered.
  const isBehind = spare && inPlay && !inPlay.inPlace() && inPlay.source !== join(backups.root, spare.id)
  return { file, code, message, spare: isBehind ? null : spare, elsewhere }
}

/** Where a campaign has been, a file that is missing or unrecognizable is that campaign lost. */
export function asLoss(file: string, fault: Refusal, backups: Backups): Refusal {
  if (!LOSSES.includes(fault.code)) return fault
  const { spare, elsewhere } = backups.wayOut(file)
  if (!spare && !elsewhere) return fault
  if (fault.code !== 'not-found') return damaged(file)
  return new Refusal(
    'not-found',
    `${file} has been moved or deleted.${elsewhere ? ` Later play is in ${elsewhere}.` : ''}`,
  )
}

export function restoredAs(file: string, restored: string): Refusal {
  return new Refusal('restored', `${file} is damaged, and was restored as ${restored}. Play goes on in that file.`)
}
