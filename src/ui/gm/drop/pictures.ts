import { LIMITS } from '../../../core/words'
import { act, host } from '../host.svelte'
import type { Source } from '../input/files'
import { redrawn } from '../input/redraw'
import { keepEach, keptAs, refusal, sameFile, type Kind, type Outcome } from './kind'

const LONGEST_SIDE = 2_560

async function take(files: Source[]): Promise<Outcome[]> {
  const ids: string[] = []
  return keepEach(files as File[], 'pictures', async (file) => {
    const name = file.name.slice(0, LIMITS.name) || 'Pasted picture'
    const drawn = await redrawn(file, (width, height) => {
      // A drawing has no size of its own.
      const scale = Math.min(file.type === 'image/svg+xml' ? Infinity : 1, LONGEST_SIDE / Math.max(width, height))
      return { x: 0, y: 0, width, height, scale }
    })
    if ('fault' in drawn) return refusal(drawn.fault)
    const older = host.campaign.pictures.find((one) => sameFile(one.name, file.name) && !ids.includes(one.id))
    const answer = await act({ type: 'picture.add', id: older?.id, name, data: drawn.data }, false)
    if (!answer.ok) return refusal(`${name} is left out. ${answer.error.message}`)
    ids.push((answer.value.result as { id: string }).id)
    return keptAs(name, older)
  })
}

export const pictures: Kind = {
  name: 'pictures',
  claims: (source) => typeof source !== 'string' && source.type.startsWith('image/'),
  take,
}
