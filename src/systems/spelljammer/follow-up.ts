import * as z from 'zod'
import { applyRow } from '../../core/effects/apply'
import * as field from '../../core/fields'
import { command } from '../../core/game/action'
import type { Entry } from '../../core/journal/entry'
import { revise } from '../../core/journal/record'
import { refuse } from '../../core/refusal'
import { drawRow } from '../../core/tables/draw'
import { possessive, TOOK } from '../../core/words'
import { damageDice } from './cast'
import type { Cast } from './facts'
import { entryOf, owedOf, record, settle, sorcererOf } from './kit'
import { hasDamageToRoll, landDamage, rollDamage, setDamageTaken } from './landing'
import { lastCast, owedFields, settleDue } from './owed'

export const BACKFIRES = 'spelljammer.backfires'

const damage = command(
  'spelljammer.damage',
  'Roll the damage',
  {
    sorcerer: field.id,
    entry: field.entry.optional().describe('Left out, their last cast'),
    damageDice,
    took: z.record(field.id, z.enum(TOOK)).default({}).describe('By character: how much each target took'),
  },
  (tx, given) => {
    const { id, name } = sorcererOf(tx, given.sorcerer)
    const found = given.entry ? entryOf(tx, given.entry, 'cast') : lastCast(tx, id)
    if (found?.character !== id || found.struck || !hasDamageToRoll(found.fact))
      refuse(
        'not-found',
        given.entry
          ? `"entry" must be a cast of ${possessive(name)} that has damage left to roll.`
          : `"sorcerer" names ${name}, whose last cast has no damage left to roll.`,
      )
    for (const row of owedOf(tx, 'damage', { cause: found.id })) settle(tx, 'damage', row.id)
    const entry = revise(tx, found.id) as Entry<Cast>
    const { fact } = entry
    setDamageTaken(tx, entry, given.took)
    fact.damage = rollDamage(tx, fact, given.damageDice)
    landDamage(tx, entry)
    return { totals: fact.damage.map(({ total }) => total) }
  },
)

const backfire = command(
  'spelljammer.backfire',
  'Settle a backfire',
  {
    ...owedFields,
    result: field.whole(0, 9_999).optional().describe('On the table of backfires, rolled by hand'),
    text: field.text.optional().describe('The GM’s own, in place of the table’s'),
  },
  (tx, given) => {
    const { sorcerer, cause } = settleDue(tx, given, 'backfire')
    const drawn = drawRow(tx, BACKFIRES, given)
    const fact = { type: 'backfire', spell: cause.fact.plan.spell.name, ...drawn } as const
    const { id } = record(tx, { kind: 'consequence', character: sorcerer.id, cause: cause.id, personal: true, fact })
    applyRow(tx, drawn.text, { characters: [sorcerer.id], cause: id })
    return drawn
  },
)

export const AFTERMATH_COMMANDS = [damage, backfire]
