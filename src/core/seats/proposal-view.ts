import type { World } from '../game/game'
import { plainSpotlight, type Spotlight } from '../game/wording'
import { readEntry } from '../journal/reading'
import { secretPriceWords, type Proposal } from './proposal'
import { actionFor, termsIfAny, type SeenTerms } from './proposing'
import { shownWorld } from './seated'

export interface SeatProposal extends Pick<Proposal, 'id' | 'state' | 'reply' | 'formerPrice'> {
  /** Null once it is over, or if the sheet no longer has what it needs. */
  terms: SeenTerms | null
  /** What it became. Null until it is done, and while that is held back. */
  result: Spotlight | null
}

export interface GmProposal extends Pick<
  Proposal,
  'id' | 'state' | 'character' | 'working' | 'said' | 'trouble' | 'formerPrice'
> {
  terms: SeenTerms | null
  /** Whether it can be laid on the desk and changed. */
  changeable: boolean
}

export function seatProposal(now: World, held: Proposal | undefined): SeatProposal | null {
  const world = shownWorld(now)
  if (!held || !world) return null
  const { id, state, character, working, price, formerPrice, reply, became } = held
  const over = { id, state, reply, formerPrice: '', terms: null, result: null }
  if (state === 'declined' || state === 'undone') return over
  if (state === 'done') {
    const entry = world === now && became?.entry ? now.history.entry(became.entry) : undefined
    if (entry?.struck) return { ...over, state: 'undone' }
    const words = entry && readEntry(now, { seat: character }, entry)
    return { ...over, result: words ? (words.spotlight ?? plainSpotlight(words.story)) : null }
  }
  const terms = termsIfAny(world, character, working)
  // A frozen seat works out an old price, and the player must be asked about the one that they will pay.
  const isStale = terms && terms.price !== price && (state === 'countered' || state === 'accepted')
  return {
    ...over,
    formerPrice: state === 'countered' ? formerPrice : '',
    terms: isStale ? { ...terms, price, sums: [] } : terms,
  }
}

export function gmProposal(world: World, held: Proposal): GmProposal {
  const { id, state, character, working, said, trouble, formerPrice } = held
  const terms = termsIfAny(world, character, working)
  const truePrice = termsIfAny(world, character, working, 'gm')?.price ?? terms?.price
  return {
    ...{ id, state, character, working, said, terms },
    formerPrice: state === 'countered' ? formerPrice : '',
    trouble: trouble || (terms ? secretPriceWords(truePrice, terms.price) : ''),
    changeable: actionFor(world, character, working)?.changeable ?? false,
  }
}
