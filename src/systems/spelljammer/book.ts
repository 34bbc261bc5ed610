import { readEffects } from '../../core/effects/read'
import * as field from '../../core/fields'
import { command } from '../../core/game/action'
import { erase, inscribe, spellIn } from '../../core/game/spell-book'
import { recordBookkeeping } from '../../core/journal/record'
import { settledSpan } from '../../core/timers/running'
import { sorcererOf } from './kit'
import { MOST_SPELLS } from './sheet'
import { spell } from './spell'

const learn = command(
  'spelljammer.learn',
  'Write a spell in the book',
  {
    sorcerer: field.id,
    ...spell.shape,
    replaces: field.name.optional().describe('The spell that this rewrites, by name or id'),
  },
  (tx, { sorcerer, replaces, ...written }) => {
    const { name, sheet } = sorcererOf(tx, sorcerer)
    if (written.duration) settledSpan(tx.campaign, written.duration, 'duration')
    readEffects(tx, written.effects)
    const old = replaces ? spellIn(sheet.spells, replaces, name, 'replaces') : undefined
    const id = inscribe(tx, sheet.spells, { ...written, id: old?.id }, MOST_SPELLS)
    recordBookkeeping(tx, { character: sorcerer }, `${old ? 'revises' : 'learns'} “${written.name}”.`)
    return { id, name: written.name }
  },
)

const forget = command(
  'spelljammer.forget',
  'Strike a spell from the book',
  { sorcerer: field.id, spell: field.name.describe('By name or id') },
  (tx, given) => {
    const { name, sheet } = sorcererOf(tx, given.sorcerer)
    const forgotten = spellIn(sheet.spells, given.spell, name)
    recordBookkeeping(tx, { character: given.sorcerer }, `forgets “${forgotten.name}”.`)
    erase(sheet.spells, forgotten.id)
  },
)

export const BOOK_COMMANDS = [learn, forget]
