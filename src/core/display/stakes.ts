import { sorcererIn } from '../campaign/campaign'
import type { Transaction } from '../game/game'
import { refuse } from '../refusal'
import { choiceOf, sightOf } from '../secrecy/causes'
import type { Visibility } from '../words'
import type { Stakes } from './stage'

type Given = Pick<Stakes, 'sorcerer' | 'title'> &
  Partial<Omit<Stakes, 'after'>> & { visibility?: Visibility | null | undefined }

/** Puts a cast on the player display before it is rolled. The sorcerer's next cast takes it down, however secret. */
export function showStakes(tx: Transaction, { visibility, ...given }: Given): void {
  const { id: character, name, hidden } = sorcererIn(tx.campaign, given.sorcerer)
  const stakes = { cause: null, lines: [], numbers: [], odds: '', price: '', ...given, after: tx.history.lastId() }
  if (hidden) refuse('hidden', `${name} is hidden, so the players cannot be shown the stakes.`)
  const thing = { cause: stakes.cause, character }
  if (sightOf(tx, { ...thing, visibility: choiceOf(tx, thing, visibility) }).visibility !== 'public')
    refuse('hidden', `${name} means to work this unseen, so the players cannot be shown the stakes.`)
  tx.campaign.stage.stakes = stakes
}

/** For a new scene or fight: takes the last cast down, and any stakes. What this command brings still shows. */
export function clearSpotlight({ campaign, before }: Transaction): void {
  Object.assign(campaign.stage, { cleared: before.history.lastId(), revealed: null, stakes: null })
}
