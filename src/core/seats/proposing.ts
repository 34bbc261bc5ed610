// A proposal is an ordinary command. An action builds it from the form, and prices the part that its player may read.
import { figuresFor } from '../characters/player-figures'
import type { World } from '../game/game'
import type { ProposedCast, SeatAction, Terms } from '../game/seat'
import { refuse, unlessRefused } from '../refusal'
import { project, type Viewer } from '../secrecy/project'
import { fillForm, type Picks, type Question } from './form'
import { seatedIn } from './seated'

/** With names in place of ids, since an id may spell a name that players do not know. */
export interface SeenTerms extends Omit<Terms, 'at'> {
  at: string[]
}

export interface Quote {
  questions: Question[]
  /** A string is the reason that nothing can be proposed. */
  terms: SeenTerms | string
  /** The seat does it at once, and proposes nothing. */
  unasked?: boolean
}

const WHAT = 'What you do'
const NOTHING = 'This character has nothing to propose.'

const covers = (working: ProposedCast) => (action: SeatAction) => action.command.schema.safeParse(working).success

export function actionFor(world: World, id: string, working: ProposedCast): SeatAction | undefined {
  return seatedIn(world, id).actions.find(covers(working))
}

/** As the character's player works them out, or as they truly are for the `gm`. */
export function termsFor(world: World, id: string, working: ProposedCast, viewer: Viewer = { seat: id }): SeenTerms {
  const { actions, seat } = seatedIn(world, id, viewer)
  const action = actions.find(covers(working)) ?? refuse('invalid', 'A seat cannot be offered that.')
  const { command } = action
  const seen = project(world, viewer, command, command.schema.parse(working), { owner: id })
  const terms = action.terms(seat, seen ?? refuse('not-found', 'Its target is not one whom the player knows.'))
  return { ...terms, at: terms.at.map(({ name }) => name) }
}

/** Null where the sheet no longer has what was proposed. */
export function termsIfAny(...given: Parameters<typeof termsFor>): SeenTerms | null {
  return unlessRefused(() => termsFor(...given)) ?? null
}

export interface Drafted extends Quote {
  working: ProposedCast | null
  said: string[]
}

/** With `unaskedOnly` the form offers just what needs no word from the GM, for a player whose proposal is open. */
export function draftFor(world: World, id: string, picks: Picks, unaskedOnly = false): Drafted {
  const { form, questions, said } = fillForm(picks, () =>
    [...figuresFor(world, { seat: id })]
      .map(([value, { name, ally }]) => ({ value, label: name, hint: value === id ? 'you' : ally ? 'ally' : '' }))
      .sort((a, b) => a.hint.length - b.hint.length),
  )
  const { actions, seat } = seatedIn(world, id)
  const offered = actions.filter((one) => one.isOffered?.(seat) !== false).map((value) => ({ ...value, value }))
  const choices = unaskedOnly ? offered.filter(({ unasked }) => unasked) : offered
  const action = choices.length > 1 ? form.one(WHAT, choices) : choices[0]?.value
  const working = action?.ask(seat, form) ?? NOTHING
  if (typeof working === 'string') return { questions, said, terms: working, working: null }
  const unasked = Boolean(action?.unasked)
  if (!unasked) form.aside('A word to the GM')
  return { questions, said, terms: termsFor(world, id, working), working, unasked }
}

/** Refuses picks that the form no longer offers, rather than fall back to another spell or target. */
export function proposalFrom(
  world: World,
  id: string,
  picks: Picks,
  unasked = false,
): { working: ProposedCast; said: string[]; price: string } {
  const draft = draftFor(world, id, picks, unasked && !Object.hasOwn(picks, WHAT))
  const { questions, terms, working, said } = draft
  if (!working || typeof terms === 'string') refuse('invalid', terms as string)
  const isKept = ([label, wanted]: [string, string[]]): boolean => {
    const chosen = questions.find((question) => question.label === label)?.chosen ?? []
    return wanted.every((one) => one === '' || chosen.includes(one))
  }
  if (draft.unasked !== unasked || !Object.entries(picks).every(isKept))
    refuse('changed', 'One of those choices is gone. Look again, then propose.')
  return { working, said, price: terms.price }
}
