import { override, rule, sum, type Sum, type Term } from '../../core/dice/sum'
import type { Bearer } from '../../core/effects/modifiers'
import { refuse } from '../../core/refusal'
import { listed, sameName } from '../../core/words'
import type { Source } from './facts'
import { numbersOf, percentOf, termOf, type AmberNumbers } from './settings'
import type { Hung, Place, Sheet } from './sheet'
import { GREAT_POWERS, PERSONAL, SHADOW } from './words'

/** Every source that can be named, with 0 points for a great power that they lack. */
function allSources(sheet: Sheet): Source[] {
  return [
    ...GREAT_POWERS.map(({ key, name }): Source => ({ id: null, name, points: sheet[key], speed: 'power' })),
    ...sheet.constructs.map((construct): Source => ({ ...construct, speed: 'power' })),
    { id: null, name: SHADOW, points: sheet.sorcery, speed: 'shadow' },
    { id: null, name: PERSONAL, points: sheet.sorcery, speed: 'personal' },
  ]
}

export function isLacking({ speed, points }: Source): boolean {
  return speed === 'power' && points === 0
}

export function isDraining({ speed }: Pick<Source, 'speed'>): boolean {
  return speed !== 'power'
}

/** What they can draw on: great powers and constructs, strongest first, then Shadow and themselves. */
export function sourcesOf(sheet: Sheet): Source[] {
  return allSources(sheet)
    .filter((source) => !isLacking(source))
    .sort((a, b) => Number(isDraining(a)) - Number(isDraining(b)) || b.points - a.points)
}

export function powersOf(sheet: Sheet): Source[] {
  return sourcesOf(sheet).filter((source) => !isDraining(source))
}

/** By a construct's id, or else by name. */
export function findSource(sheet: Sheet, key: string): Source | undefined {
  const all = allSources(sheet)
  return all.find(({ id, name }) => id === key || name === key) ?? all.find(({ name }) => sameName(name, key))
}

export function sourceIn(sheet: Sheet, name: string): Source {
  const names = sourcesOf(sheet).map((source) => `"${source.name}"`)
  return (
    findSource(sheet, name) ??
    refuse('not-found', `"source" names "${name}", which is not on the sheet. Use ${listed(names, 'or')}.`)
  )
}

export function nameOf({ constructs }: Sheet, place: Place): string {
  return (constructs.find(({ id }) => id === place.id) ?? place).name
}

/** A construct that is no longer on the sheet gives nothing. */
export function sourceOfHung(sheet: Sheet, { source }: Pick<Hung, 'source'>): Source {
  return findSource(sheet, nameOf(sheet, source)) ?? { ...source, points: 0, speed: 'power' }
}

/** A power or construct of theirs, or else whatever has this name. */
export function placeNamed(sheet: Sheet, key: string): Place {
  const found = findSource(sheet, key)
  return found ? { id: found.id, name: found.name } : { id: null, name: key }
}

/** A spell hangs on the power that feeds it, their strongest by default. On an item, it draws on Shadow. */
export function rackAndSourceFor(
  sheet: Sheet,
  given: { rack?: string | undefined; source?: string | undefined },
): Pick<Hung, 'rack' | 'source'> {
  const named = given.source ? sourceIn(sheet, given.source) : undefined
  if (named?.speed === 'personal')
    refuse('invalid', '"source" is Personal, and a personal spell is not hung. Choose a power, a construct or Shadow.')
  const rack = given.rack ?? (named?.speed === 'power' ? named : powersOf(sheet)[0])?.name ?? 'An item'
  const source = named?.name ?? (findSource(sheet, rack)?.speed === 'power' ? rack : SHADOW)
  return { rack: placeNamed(sheet, rack), source: placeNamed(sheet, source) }
}

export function sourceTerm(numbers: AmberNumbers, { name, points, speed }: Source): Term {
  const counted = ({ power }: AmberNumbers): number => percentOf(points, power[speed === 'hanging' ? 'power' : speed])
  const term = termOf(numbers, speed === 'power' ? name : 'Sorcery', counted, 'power')
  return speed === 'personal' ? { ...term, authority: 'ruling' } : term
}

/** A spell's Power. Amber has no rolls, so only modifiers that name Power or casting apply. */
export function powerOf({ world, sheet, lasting }: Bearer<Sheet>, source: Source, adjustment = 0): Sum {
  const numbers = numbersOf(world)
  return sum([
    termOf(numbers, 'Psyche', ({ power }) => percentOf(sheet.psyche, power.psyche), 'power'),
    sourceTerm(numbers, source),
    ...lasting(['power', 'casting'], false).flat,
    override(adjustment),
  ])
}

/** What unraveling compares, on both sides. */
export function skillOf({ sorcery, psyche }: Sheet, ...more: Term[]): Sum {
  return sum([rule('Sorcery', sorcery, 'unraveling'), rule('Psyche', psyche, 'unraveling'), ...more])
}
