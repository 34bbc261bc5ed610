import { capital, numeral, plus } from '../../../core/words'
import type { CastResult } from '../../../systems/secret-fire/cast'
import type { FireBoard } from '../../../systems/secret-fire/views'
import { host } from '../../gm/host.svelte'

/** This campaign's moons, Paths and Domains. */
export const board = (): FireBoard => host.campaign.boards['secret-fire'] as FireBoard

export function nameIn(table: 'paths' | 'domains', id: string): string {
  return board()[table].find((row) => row.id === id)?.name ?? capital(id)
}

export const DICE_HINT = 'Faces, their sum, or =total'

/** "+ 5 = 12, succeeds". */
export function echo({ result }: { result: CastResult }): { text: string; good: boolean } {
  const { natural, modifier, total, succeeded } = result
  const sum = natural === null ? '' : `${natural} ${plus(modifier ?? 0)} = `
  return { text: `${sum}${numeral(total ?? 0)}, ${succeeded ? 'succeeds' : 'fails'}`, good: succeeded }
}
