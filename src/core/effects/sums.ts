// The sums that a modifier can join. To add one, name it here, and ask `lastingTerms` for it where it is added up.
import { refuse } from '../refusal'
import { listed } from '../words'

/** Each sum, with the other things that a GM may call it. */
const SUMS = {
  attack: ['attacks', 'hit'],
  casting: ['spellcasting', 'spell casting', 'spells', 'spell', 'cast', 'casts'],
  concentration: ['distraction'],
  costs: ['cost'],
  damage: [],
  defense: ['defence', 'ac', 'armor class'],
  initiative: ['join battle'],
  motes: [],
  power: [],
  price: ['prices'],
  research: ['invention'],
  resistance: ['resist', 'resisting'],
  saves: ['save', 'saving throw', 'saving throws', 'saving'],
  shaping: [],
  sorcery: [],
  unraveling: ['unravelling'],
} satisfies Record<string, string[]>

export type SumName = keyof typeof SUMS

/** Those that are known before anything is rolled, so that no dice can join them. */
const UNROLLED: SumName[] = ['costs', 'defense', 'motes', 'power', 'price', 'unraveling']

const BY_NAME = new Map(
  Object.entries(SUMS).flatMap(([sum, others]) => [sum, ...others].map((name) => [name, sum as SumName])),
)

/** "Casting", of "their casting rolls". */
export function subjectOf(typed: string): string {
  return typed.replace(/^(all|any|each|every|the|their)( |$)/, '').replace(/(^| )(rolls?|checks?|tests?)$/, '')
}

/** The sum that a modifier names. Empty for every roll, and undefined for a name that no sum has. */
export function sumNamed(typed: string): SumName | '' | undefined {
  const name = subjectOf(typed)
  return name && BY_NAME.get(name)
}

/** Refuses a modifier that could never count. */
export function checkSum({ to, sides }: { to: string; sides?: number | undefined }, field: string): void {
  const sum = sumNamed(to)
  if (sum === undefined) {
    const names = listed(Object.keys(SUMS), 'or')
    refuse('invalid', `"${field}" changes “${to}”, and no sum is called that. Name ${names}, or none for every roll.`)
  }
  if (sum && sides && UNROLLED.includes(sum))
    refuse('invalid', `"${field}" adds dice to ${to}, which is never rolled. Give a number.`)
}
