// The sums that a modifier can join. To add one, name it here, and ask `lastingTerms` for it where it is added up.

/** Each sum, with the other things that a GM may call it. */
export const SUMS = {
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

const BY_NAME = new Map(
  Object.entries(SUMS).flatMap(([sum, others]) => [sum, ...others].map((name) => [name, sum as SumName])),
)

/** "Casting", of "their casting rolls". */
export function subjectOf(typed: string): string {
  return typed.replace(/^(all|any|each|every|the|their)( |$)/i, '').replace(/(^| )(rolls?|checks?|tests?)$/i, '')
}

/** The sum that a modifier names. Empty for every roll, and undefined for a name that no sum has. */
export function sumNamed(typed: string): SumName | '' | undefined {
  const name = subjectOf(typed)
  return name && BY_NAME.get(name.toLowerCase())
}
