import { command } from '../../core/game/action'
import { lookUp } from '../../core/campaign/campaign'
import { rollFaces } from '../../core/dice/dice'
import type { Entry } from '../../core/campaign/entry'
import * as field from '../../core/fields'
import type { World } from '../../core/game/game'
import { refuse } from '../../core/refusal'
import { totalOf } from '../../core/dice/sum'
import { pickRow, rollRow, tableIn } from '../../core/rules/tables'
import { timersOf } from '../../core/campaign/timer'
import { revise, type Turn } from '../../core/journal/record'
import type { Cast, Fact } from './facts'
import { sorcererOf, tell } from './kit'
import { owedBy, owing, settleDue } from './owed'
import { slipsBy } from './resolve'

export const BACKFIRES = 'spelljammer.backfires'

export function lastCast({ history }: World, sorcerer: string): Entry<Cast> | undefined {
  const [entry] = history.search({ sorcerer, kind: 'cast' }, 1) as Entry<Fact>[]
  return entry?.fact.type === 'cast' ? (entry as Entry<Cast>) : undefined
}

/** Revealing a cast reveals what it left running. Trickery that has just been noticed is shown large, too. */
export function entryShown(turn: Turn, { id, sorcerer, visibility }: Entry): void {
  const mage = lookUp(turn.campaign.sorcerers, sorcerer)
  if (!mage) return
  for (const timer of timersOf(turn, mage.id)) if (timer.entry === id) timer.visibility = visibility
  for (const { entry, data } of [...owedBy(turn, mage.id, 'pool'), ...owedBy(turn, mage.id, 'sorcery')])
    if (entry === id && visibility === 'gm') data.cast.plan.visibility = 'gm'
  const last = lastCast(turn, mage.id)
  if (visibility === 'public' && last?.id === id && slipsBy(mage, last.fact)) turn.campaign.stage.entry = id
}

export function damageToRoll({ result, damage }: Cast): boolean {
  return !damage && Boolean(result?.shares.some((share) => share.damage))
}

const damage = command('spelljammer.damage', 'Roll the damage', { sorcerer: field.id }, (turn, given) => {
  const { id, name } = sorcererOf(turn, given.sorcerer)
  const last = lastCast(turn, id)
  if (!last || !damageToRoll(last.fact))
    refuse('not-found', `"sorcerer" names ${name}, whose last cast has no damage left to roll.`)
  const cast = revise(turn, last.id).fact as Cast
  cast.damage = (cast.result?.shares ?? []).map((share) => {
    const { dice = 0, sides = 0, bonus = 0 } = share.damage ?? {}
    const faces = rollFaces(turn.roll, dice, sides)
    return { faces, total: Math.max(0, totalOf(faces) + bonus) }
  })
  return { totals: cast.damage.map(({ total }) => total) }
})

const backfire = command(
  'spelljammer.backfire',
  'Settle a backfire',
  {
    ...owing,
    result: field.whole(0, 9_999).optional().describe('On the table of backfires, rolled by hand'),
    text: field.text.optional().describe('The GM’s own, in place of the table’s'),
  },
  (turn, given) => {
    const { sorcerer, due } = settleDue(turn, given, 'backfire')
    const table = tableIn(turn, BACKFIRES)
    const drawn = given.text
      ? { result: null, text: given.text }
      : given.result === undefined
        ? rollRow(turn, table)
        : pickRow(table, given.result)
    const fact = { type: 'backfire', spell: due.spell, ...drawn } as const
    tell(turn, { kind: 'consequence', sorcerer: sorcerer.id, visibility: due.visibility, fact })
    return drawn
  },
)

export const AFTERMATH_COMMANDS = [damage, backfire]
