// Spells that were read from elsewhere, joined to a game's list.
import * as z from 'zod'
import { idMaker } from '../../core/calendar/month-ids'
import * as field from '../../core/fields'
import { command } from '../../core/game/action'
import { refuse } from '../../core/refusal'
import { comparable } from '../../core/words'
import { spell } from './document'
import { keep } from './editing'
import { gameOrPreset } from './library'
import { MOST, SPELL_WORD } from './words'

export const addSpells = command(
  'homebrew.spells',
  'Import spells',
  {
    game: field.id,
    spells: z.array(spell).min(1).describe('Each updates the spell of its name, if there is one'),
    words: z.record(z.string(), field.name).default({}).describe('This game’s own for "level" and "intellect"'),
  },
  (tx, { game: id, spells: given, words }) => {
    const game = gameOrPreset(tx, id, 'game')
    if (game.workings.kind !== 'list')
      refuse('invalid', `"game" must have a list of spells, and ${game.name} has a grid.`)
    const reworded = (formula: string): string => formula.replace(SPELL_WORD, (word) => words[word] ?? word)
    const spells = [...game.workings.spells]
    const places = new Map(spells.map(({ name }, at) => [comparable(name), at]))
    const newId = idMaker(spells.map((one) => one.id))
    for (const one of given) {
      const at = places.get(comparable(one.name)) ?? spells.length
      const was = spells[at]
      places.set(comparable(one.name), at)
      spells[at] = {
        ...one,
        // Those who know it still do, and what no source gives stays as the GM set it.
        ...{ id: was?.id ?? newId(one.name), self: one.self || (was?.self ?? false) },
        ...{ price: one.price || (was?.price ?? ''), effect: one.effect || (was?.effect ?? '') },
        ...{ damage: reworded(one.damage), healing: reworded(one.healing) },
        ...(one.attack && { attack: reworded(one.attack) }),
        ...(one.save && { save: { ...one.save, target: reworded(one.save.target) } }),
      }
    }
    if (spells.length > MOST.spells)
      refuse('limit', `A game takes at most ${MOST.spells} spells, and ${game.name} would have ${spells.length}.`)
    keep.run(tx, { type: keep.type, id, game: { ...game, workings: { ...game.workings, spells } } })
    return { spells: spells.length }
  },
)
