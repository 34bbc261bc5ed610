// One spell leaving one sorcerer, whether it is cast, thrown as a counter or spent to shatter another.
import * as z from 'zod'
import * as field from '../../core/fields'
import type { World } from '../../core/game/game'
import { refuse } from '../../core/refusal'
import type { Sum } from '../../core/dice/sum'
import { plain, type Turn } from '../../core/journal/record'
import { present } from '../../core/words'
import { sorcererOf } from './kit'
import { isDraining, isLacking, powerOf, sourceIn, sourceOfHung, type Source } from './power'
import { hungIn, isStale, type Caster } from './sheet'
import { recall, remember, titleOf, typedSpell, type Spell } from './spell'
import { busyWith } from './timers'
import { PERSONAL } from './words'

export const adjustment = field.whole(-999, 999).default(0)

export const released = {
  sorcerer: field.id,
  hung: field.id.optional().describe('A spell on their racks'),
  spell: typedSpell.optional().describe('Or one worked on the spot'),
  source: field.name.optional().describe('Pattern, Logrus, Broken Pattern, Shadow, Personal or a construct'),
  adjustment: adjustment.describe('Added to its Power'),
}
export type Released = z.output<z.ZodObject<typeof released>>

export interface Release {
  sorcerer: string
  hung: string | null
  spell: Spell
  source: Source
  power: Sum
}

/** Changes nothing. `bent` gains a sentence for each rule that the release would bend. */
export function weighRelease(world: World, given: Released, bent: string[], within = ''): Release {
  const caster = sorcererOf(world, given.sorcerer, `${within}sorcerer`)
  const { id, name, role, sheet } = caster
  if (given.hung && given.spell)
    refuse('invalid', `"${within}hung" and "${within}spell" each name a spell. Leave one out.`)
  const hung = given.hung ? hungIn(caster, given.hung, `${within}hung`) : null
  const spell = hung ? plain(hung.spell) : recall(sheet.book, given.spell)
  const source = hung && !given.source ? sourceOfHung(sheet, hung) : sourceIn(sheet, given.source ?? PERSONAL)
  const title = titleOf(spell)
  bent.push(
    ...present(
      hung && isStale(world, hung) && `${name} releases ${title}, which has gone stale.`,
      hung && source.name !== sourceOfHung(sheet, hung).name && `${title} was hung to draw on ${hung.source}.`,
      // An NPC's racks need not be written down.
      !hung &&
        role === 'player' &&
        source.speed !== 'personal' &&
        `${name} draws on ${source.name} for ${title}, which was not hung.`,
      isLacking(source) && `${name} has no points in ${source.name}, so it adds nothing.`,
      busyWith(world, caster),
    ),
  )
  return { sorcerer: id, hung: hung?.id ?? null, spell, source, power: powerOf(sheet, source, given.adjustment) }
}

/** A hung spell is gone once released, whatever comes of it. */
export function spend(turn: Turn, { sorcerer, hung, spell, source }: Release): Caster {
  const caster = sorcererOf(turn, sorcerer)
  const { sheet } = caster
  if (hung) sheet.hung = sheet.hung.filter(({ id }) => id !== hung)
  if (isDraining(source)) Object.assign(sheet, { drained: Math.min(999, sheet.drained + 1), rested: 0 })
  remember(sheet.book, spell)
  return caster
}
