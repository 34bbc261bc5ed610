import * as field from '../../core/fields'
import { query } from '../../core/game/action'
import type { World } from '../../core/game/game'
import { unlessRefused } from '../../core/refusal'
import { lengthWords } from '../../core/time/minutes'
import { sorcererOf } from './kit'
import { withScores } from './npc-scores'
import { unhung } from './racks'
import { resolveRelease } from './release'
import { declared, resolveCast, type Declared, type Outcome } from './resolve'
import { MOST_TARGETS, STANCES, type Spell } from './words'

/** What another choice would do to the target in view; null for a shield, or where a number is missing. */
function outcomeIfChosen(world: World, given: Declared): Outcome | null {
  return unlessRefused(() => resolveCast(world, given).outcomes[0]) ?? null
}

/** Everything the cast desk shows for the cast being drafted. */
const desk = query(
  'amber.desk',
  {
    ...declared,
    inView: field
      .whole(0, MOST_TARGETS - 1)
      .default(0)
      .describe('The target that choices are compared on'),
  },
  (world, { inView, ...asked }) => {
    const { targets: filled, usual } = withScores(world, asked.targets, asked.human)
    const given = { ...asked, targets: filled }
    const { id: sorcerer, sheet } = sorcererOf(world, given.sorcerer)
    const warnings: string[] = []
    const raising = resolveRelease(world, given, []).spell.kind === 'shield'
    // The desk keeps its target while a shield is chosen, to compare the other spells on.
    const cast = resolveCast(world, raising ? { ...given, targets: [], counter: undefined } : given, warnings)
    const targets = given.targets.slice(inView, inView + 1).map((target) => ({ ...target, ruled: undefined }))

    const offer = (spell: Spell, hung?: string): Outcome | null =>
      outcomeIfChosen(world, {
        ...given,
        targets,
        hung,
        spell: hung ? undefined : spell,
        source: undefined,
        adjustment: 0,
      })
    return {
      sorcerer,
      cast,
      usual: usual[inView] ?? {},
      bent: [...new Set(warnings)],
      shieldLasts: cast.shield && lengthWords(cast.shield.minutes),
      // In the order of the view's `hung`, then its `unhung`.
      offers: [...sheet.hung.map(({ id, spell }) => offer(spell, id)), ...unhung(sheet).map((spell) => offer(spell))],
      stances: STANCES.map((stance) => ({
        stance,
        outcome: outcomeIfChosen(world, { ...given, targets: targets.map((target) => ({ ...target, stance })) }),
      })),
    }
  },
)

export const DESK_QUERIES = [desk]
