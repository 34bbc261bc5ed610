// One spell leaving one sorcerer, whether it is cast, thrown as a counter or spent to shatter another.
import * as z from 'zod'
import { deepCopy } from '../../core/campaign/campaign'
import { bearer } from '../../core/effects/modifiers'
import * as field from '../../core/fields'
import type { Transaction, World } from '../../core/game/game'
import { refuse } from '../../core/refusal'
import { same } from '../../core/settings/merge-patch'
import { present } from '../../core/words'
import type { StoredRelease } from './facts'
import { sorcererOf } from './kit'
import { isDraining, isLacking, nameOf, powerOf, sourceIn, sourceOfHung } from './power'
import { drain, hungIn, isStale, setOnRack } from './racks'
import { busyWarning, stopRehanging } from './rites'
import { numbersOf, standard } from './settings'
import type { Caster } from './sheet'
import { saveToBook, spellFromBook, titleOf, typedSpell } from './spell'
import { PERSONAL } from './words'

export const adjustment = field.whole(-999, 999).default(0)

export const releaseFields = {
  sorcerer: field.id,
  hung: field.id.optional().describe('A spell on their racks'),
  spell: typedSpell.optional().describe('Or one worked on the spot'),
  source: field.name.optional().describe('Pattern, Logrus, Broken Pattern, Shadow, Personal or a construct'),
  adjustment: adjustment.describe('Added to its Power'),
}
export type ReleaseFields = z.output<z.ZodObject<typeof releaseFields>>

export interface Release extends StoredRelease {
  sorcerer: string
}

/** Works out a release without changing anything. Adds to `warnings` for each rule that it would break. */
export function resolveRelease(world: World, given: ReleaseFields, warnings: string[], within = ''): Release {
  const caster = sorcererOf(world, given.sorcerer, `${within}sorcerer`)
  const { id, name, role, sheet } = caster
  if (given.hung && given.spell)
    refuse('invalid', `"${within}hung" and "${within}spell" each name a spell. Leave one out.`)
  const hung = given.hung ? hungIn(caster, given.hung, `${within}hung`) : null
  const spell = hung ? deepCopy(hung.spell) : spellFromBook(sheet.book, given.spell)
  const source = hung && !given.source ? sourceOfHung(sheet, hung) : sourceIn(sheet, given.source ?? PERSONAL)
  const title = titleOf(spell)
  warnings.push(
    ...present(
      hung && isStale(world, hung) && `${name} releases ${title}, which has gone stale.`,
      hung &&
        source.name !== sourceOfHung(sheet, hung).name &&
        `${title} was hung to draw on ${nameOf(sheet, hung.source)}.`,
      // An NPC's racks need not be written down.
      !hung &&
        role === 'player' &&
        source.speed !== 'personal' &&
        `${name} draws on ${source.name} for ${title}, which was not hung.`,
      isLacking(source) && `${name} has no points in ${source.name}, so it adds nothing.`,
      busyWarning(world, caster),
    ),
  )
  const from =
    hung && deepCopy({ rack: hung.rack, source: hung.source, age: hung.age, index: sheet.hung.indexOf(hung) })
  const power = powerOf(bearer(world, caster), source, given.adjustment)
  const shares = numbersOf(world).power
  return {
    sorcerer: id,
    hung: hung?.id ?? null,
    from,
    spell,
    source,
    power,
    ...(!same(shares, standard.power) && { shares }),
  }
}

/** A hung spell is gone once released, whatever comes of it. */
export function spend(tx: Transaction, { sorcerer, hung, spell, source }: Release): Caster {
  const caster = sorcererOf(tx, sorcerer)
  const { sheet } = caster
  if (hung) {
    setOnRack(sheet, hung, null)
    stopRehanging(tx, sorcerer, hung)
  }
  if (isDraining(source)) drain(tx, sheet, tx.history.lastId())
  saveToBook(tx, sheet.book, spell)
  return caster
}
