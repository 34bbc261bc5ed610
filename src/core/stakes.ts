import { sorcererIn, type Stakes } from './campaign'
import { refuse } from './refusal'
import type { Turn } from './turn'

/** Puts a cast on the player display before it is rolled. The next public cast takes it down. */
export function showStakes({ campaign }: Turn, stakes: Stakes): void {
  const { name, hidden } = sorcererIn(campaign, stakes.sorcerer)
  if (hidden) refuse('hidden', `${name} is hidden, so the players cannot be shown the stakes.`)
  campaign.stage.stakes = stakes
}
