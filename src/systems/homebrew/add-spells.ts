// Spells that were read from elsewhere, joined to a game's list.
import { idMaker } from '../../core/calendar/month-ids'
import { comparable } from '../../core/words'
import type { GameDocument } from './document'

type Spell = GameDocument['workings']['spells'][number]
type Imported = Omit<Spell, 'price' | 'effect' | 'self'>

/** The Spell slots preset's words, in which imported formulas are written, and what each stands for. */
export const SPELL_WORDS = { level: 'the caster’s level', intellect: 'the caster’s modifier' }
export type SpellWord = keyof typeof SPELL_WORDS

const WORD = new RegExp(`\\b(?:${Object.keys(SPELL_WORDS).join('|')})\\b`, 'g')

/** The words that the spells use, and the game has no number for. */
export function wordsLacked({ sheet }: GameDocument, spells: Imported[]): SpellWord[] {
  const used = new Set(
    spells.flatMap(({ damage, healing, save }) => `${damage} ${healing} ${save?.target}`.match(WORD) ?? []),
  )
  return ([...used] as SpellWord[]).filter(
    (word) => !sheet.some(({ id, choices }) => id === word && choices.length === 0),
  )
}

/** One of the same name is updated. It keeps its id, so those who know it still do, and its price and effect. */
export function withSpells(game: GameDocument, found: Imported[], words: Record<string, string>): GameDocument {
  const reworded = (formula: string): string => formula.replace(WORD, (word) => words[word] ?? word)
  const spells = [...game.workings.spells]
  const places = new Map(spells.map(({ name }, at) => [comparable(name), at]))
  const newId = idMaker(spells.map(({ id }) => id))
  for (const { save, ...spell } of found) {
    const at = places.get(comparable(spell.name)) ?? spells.length
    const { id = newId(spell.name), price = '', effect = '', self = false } = spells[at] ?? {}
    spells[at] = {
      ...spell,
      ...{ id, price, effect, self, damage: reworded(spell.damage), healing: reworded(spell.healing) },
      ...(save && { save: { ...save, target: reworded(save.target) } }),
    }
  }
  return { ...game, workings: { ...game.workings, spells } }
}
