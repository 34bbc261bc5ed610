import { command } from '../../core/game/action'
import type { Sorcerer } from '../../core/campaign/campaign'
import * as field from '../../core/fields'
import { refuse } from '../../core/refusal'
import { plain, type Turn } from '../../core/journal/record'
import type { Fact } from './facts'
import { sorcererOf, tell } from './kit'
import { form, sheetFrom, type Sheet } from './sheet'
import { spell, spellNamed, type Spell } from './spell'

function pageOf({ name, sheet }: Sorcerer<Sheet>, sought: string, within: string): number {
  const found = spellNamed(sheet.spells, sought)
  if (!found) refuse('not-found', `"${within}" names “${sought}”, which is not in ${name}’s spell book.`)
  return sheet.spells.indexOf(found)
}

function rewrite(turn: Turn, sorcerer: Sorcerer<Sheet>, spells: Spell[], fact: Fact): void {
  sorcerer.sheet = sheetFrom(turn, field.checked(form, plain({ ...sorcerer.sheet, spells }))).sheet
  tell(turn, { kind: 'sheet', sorcerer: sorcerer.id, visibility: 'gm', fact })
}

const learn = command(
  'spelljammer.learn',
  'Write a spell in the book',
  { sorcerer: field.id, ...spell.shape, replaces: field.name.optional().describe('The spell that this rewrites') },
  (turn, { sorcerer: id, replaces, ...written }) => {
    const sorcerer = sorcererOf(turn, id)
    const { spells } = sorcerer.sheet
    const book = replaces ? spells.with(pageOf(sorcerer, replaces, 'replaces'), written) : [...spells, written]
    rewrite(turn, sorcerer, book, { type: 'book', spell: written.name, change: replaces ? 'revises' : 'learns' })
    return { name: written.name }
  },
)

const forget = command(
  'spelljammer.forget',
  'Strike a spell from the book',
  { sorcerer: field.id, spell: field.name },
  (turn, given) => {
    const sorcerer = sorcererOf(turn, given.sorcerer)
    const book = sorcerer.sheet.spells.toSpliced(pageOf(sorcerer, given.spell, 'spell'), 1)
    rewrite(turn, sorcerer, book, { type: 'book', spell: given.spell, change: 'forgets' })
  },
)

export const BOOK_COMMANDS = [learn, forget]
