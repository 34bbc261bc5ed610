import { refuse } from '../../core/refusal'
import { override, rule, ruling, sum, type Sum } from '../../core/dice/sum'
import { listed } from '../../core/words'
import type { Sheet } from './sheet'
import { GREAT_POWERS, PERSONAL, sameName, SHADOW, type Speed } from './words'

export interface Source {
  name: string
  points: number
  speed: Speed
}

/** Every source that can be named, with 0 points for a great power that they lack. */
function allSources(sheet: Sheet): Source[] {
  return [
    ...GREAT_POWERS.map(({ key, name }): Source => ({ name, points: sheet[key], speed: 'power' })),
    ...sheet.constructs.map(({ name, points }): Source => ({ name, points, speed: 'power' })),
    { name: SHADOW, points: sheet.sorcery, speed: 'shadow' },
    { name: PERSONAL, points: sheet.sorcery, speed: 'personal' },
  ]
}

export function isLacking({ speed, points }: Source): boolean {
  return speed === 'power' && points === 0
}

export function isDraining({ speed }: Source): boolean {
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

export function findSource(sheet: Sheet, name: string): Source | undefined {
  return allSources(sheet).find((source) => sameName(source.name, name))
}

export function sourceIn(sheet: Sheet, name: string): Source {
  const names = sourcesOf(sheet).map((source) => `"${source.name}"`)
  return (
    findSource(sheet, name) ??
    refuse('not-found', `"source" names "${name}", which is not on the sheet. Use ${listed(names, 'or')}.`)
  )
}

/** A construct that is no longer on the sheet gives nothing. */
export function sourceOfHung(sheet: Sheet, { source: name }: { source: string }): Source {
  return findSource(sheet, name) ?? { name, points: 0, speed: 'power' }
}

/** A spell hangs on the power that feeds it, their strongest by default. On an item, it draws on Shadow. */
export function placeFor(
  sheet: Sheet,
  given: { rack?: string | undefined; source?: string | undefined },
): { rack: string; source: string } {
  const named = given.source ? sourceIn(sheet, given.source) : undefined
  if (named?.speed === 'personal')
    refuse('invalid', '"source" is Personal, and a personal spell is not hung. Choose a power, a construct or Shadow.')
  const rack = given.rack ?? (named?.speed === 'power' ? named : powersOf(sheet)[0])?.name ?? 'An item'
  const holder = findSource(sheet, rack)
  const power = holder?.speed === 'power' ? holder.name : undefined
  return { rack: power ?? rack, source: named?.name ?? power ?? SHADOW }
}

export function powerOf(sheet: Sheet, source: Source, adjustment = 0): Sum {
  return sum([
    rule('Psyche', sheet.psyche, 'power'),
    source.speed === 'personal'
      ? ruling('Sorcery', source.points, 'power')
      : rule(source.speed === 'shadow' ? 'Sorcery' : source.name, source.points, 'power'),
    override(adjustment),
  ])
}

/** What unraveling compares, on both sides. */
export function skillOf({ sorcery, psyche }: Sheet, adjustment = 0): Sum {
  return sum([rule('Sorcery', sorcery, 'unraveling'), rule('Psyche', psyche, 'unraveling'), override(adjustment)])
}
