// What the GM is told when a campaign's file fails, and the way out that is offered.
import { join } from 'node:path'
import { Refusal } from '../../core/refusal'
import type { AppView } from '../contract'
import type { CampaignFile } from '../file/campaign-file'
import { damaged } from '../file/faults'
import type { Backups } from './backups'

type Trouble = NonNullable<AppView['trouble']>

/** The faults that a spare is the way out of. */
const LOSSES = ['damaged', 'not-a-campaign', 'not-found', 'moved']

/** `open` is the file in play, which may be another. */
export function troubleWith(
  file: string,
  { code, message }: Pick<Trouble, 'code' | 'message'>,
  backups: Backups,
  open: CampaignFile | undefined,
): Trouble {
  const spare = LOSSES.includes(code) ? backups.spareFor(file) : null
  // None is offered while the screen holds a lost file's campaign from a better source.
  const bettered = spare && open?.path === file && !open.inPlace() && open.source !== join(backups.root, spare.id)
  return { file, code, message, spare: bettered ? null : spare }
}

/** Where a campaign has been, a file that is missing or unrecognizable is that campaign lost. */
export function asLoss(file: string, fault: Refusal, backups: Backups): Refusal {
  if (!backups.spareFor(file)) return fault
  if (fault.code === 'not-found') return new Refusal('not-found', `${file} has been moved or deleted.`)
  return fault.code === 'not-a-campaign' ? damaged(file) : fault
}
