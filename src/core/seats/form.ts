// Runs a game's form: its questions become data for the page, and the player's picks become the game's own values.
import * as z from 'zod'
import * as field from '../fields'
import type { SeatForm, Option } from '../game/seat'

/** By question: the labels chosen, or the one line typed. */
export const picks = z.record(z.string().max(300), z.array(z.string().max(300)).max(50))
export type Picks = z.output<typeof picks>

export interface Question {
  label: string
  kind: 'one' | 'some' | 'line'
  options: { label: string; hint: string }[]
  most: number
  chosen: string[]
}

export interface Filled {
  form: SeatForm
  questions: Question[]
  /** What the player typed for the GM alone. */
  said: string[]
}

/** "Guard", "Guard (2)". */
function uniqueLabel(label: string, taken: { label: string }[]): string {
  let free = label
  for (let number = 2; taken.some((other) => other.label === free); number++) free = `${label} (${number})`
  return free
}

export function fillForm(given: Picks, known: () => Option<string>[]): Filled {
  const questions: Question[] = []
  const said: string[] = []

  function put(asked: string, kind: Question['kind'], most: number): [Question, string[]] {
    const question: Question = { label: uniqueLabel(asked, questions), kind, options: [], most, chosen: [] }
    questions.push(question)
    return [question, (Object.hasOwn(given, question.label) && given[question.label]) || []]
  }

  function choose<Value>(
    asked: string,
    kind: 'one' | 'some',
    offered: readonly Option<Value>[],
    most: number,
  ): Value[] {
    if (offered.length === 0) return []
    const [question, wanted] = put(asked, kind, most)
    const { options } = question
    for (const { label, hint = '' } of offered) options.push({ label: uniqueLabel(label, options), hint })
    const labels = options.map(({ label }) => label)
    const found = [...new Set(wanted)].filter((label) => labels.includes(label)).slice(0, most)
    question.chosen = kind === 'one' && found.length === 0 ? labels.slice(0, 1) : found
    return question.chosen.map((label) => (offered[labels.indexOf(label)] as Option<Value>).value)
  }

  function line(asked: string): string {
    const [question, [typed = '']] = put(asked, 'line', 1)
    question.chosen = [typed]
    return field.checked(field.line, typed, asked)
  }

  const form: SeatForm = {
    one: <Value>(asked: string, options: readonly Option<Value>[]) => choose(asked, 'one', options, 1)[0] as Value,
    some: (asked, options, most = options.length) => choose(asked, 'some', options, most),
    targets: (asked, most) => choose(asked, 'some', known(), most),
    line,
    aside(asked) {
      const typed = line(asked)
      if (typed) said.push(`${asked}: ${typed}`)
    },
  }
  return { form, questions, said }
}
