import { capital } from '../../../core/words'
import type { FireBoard } from '../../../systems/secret-fire/views'
import { shown } from '../../gm/host.svelte'

/** This campaign's moons, Paths and Domains. */
export const board = (): FireBoard => shown.campaign.boards['secret-fire'] as FireBoard

export function nameIn(table: 'paths' | 'domains', id: string): string {
  return board()[table].find((row) => row.id === id)?.name ?? capital(id)
}
