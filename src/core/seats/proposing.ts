// A proposal is an ordinary cast command. The game builds it from the form, and prices the part that its player may
// read.
import { figuresFor } from '../characters/player-figures'
import { checked } from '../fields'
import type { World } from '../game/game'
import type { Terms, ProposedCast } from '../game/seat'
import { refuse } from '../refusal'
import { project } from '../secrecy/project'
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
}

const NO_MAGIC = 'This character has no workings to propose.'

export function termsFor(world: World, id: string, working: ProposedCast): SeenTerms {
  const { rules, seat } = seatedIn(world, id) ?? refuse('wrong-game', NO_MAGIC)
  const seen = project(world, { seat: id }, rules.working, checked(rules.working.schema, working), { owner: id })
  const terms = rules.terms(seat, seen)
  return { ...terms, at: terms.at.map(({ name }) => name) }
}

export interface Drafted extends Quote {
  working: ProposedCast | null
  said: string[]
}

export function draftFor(world: World, id: string, picks: Picks): Drafted {
  const { form, questions, said } = fillForm(picks, () =>
    [...figuresFor(world, { seat: id })]
      .map(([value, { name, ally }]) => ({ value, label: name, hint: value === id ? 'you' : ally ? 'ally' : '' }))
      .sort((a, b) => a.hint.length - b.hint.length),
  )
  const seated = seatedIn(world, id)
  const asked = seated?.rules.ask(seated.seat, form) ?? NO_MAGIC
  if (typeof asked === 'string') return { questions, said, terms: asked, working: null }
  form.aside('A word to the GM')
  const working = { ...asked, sorcerer: id }
  return { questions, said, terms: termsFor(world, id, working), working }
}

/** Refuses picks that the form no longer offers, rather than fall back to another spell or target. */
export function proposalFrom(world: World, id: string, picks: Picks): { working: ProposedCast; said: string[] } {
  const { questions, terms, working, said } = draftFor(world, id, picks)
  if (!working) refuse('invalid', terms as string)
  const isKept = ([label, wanted]: [string, string[]]): boolean => {
    const chosen = questions.find((question) => question.label === label)?.chosen ?? []
    return wanted.every((one) => one === '' || chosen.includes(one))
  }
  if (!Object.entries(picks).every(isKept)) refuse('changed', 'One of those choices is gone. Look again, then propose.')
  return { working, said }
}
