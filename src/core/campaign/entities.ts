import { COLLECTIONS, lookUp, newCampaign, SINGLES, type Campaign } from './campaign'

/** One stored piece of a campaign. A null value means that it does not exist. */
export interface Entity {
  kind: keyof Campaign
  /** Empty for the kinds that a campaign has one of. */
  id: string
  value: unknown
}

const kindsOf = <Kinds extends object>(kinds: Kinds): (keyof Kinds)[] => Object.keys(kinds) as (keyof Kinds)[]

/** The entities that differ, as they are in `after`. Untouched ones keep their identity, so this is cheap. */
export function changedEntities(before: Campaign | null, after: Campaign): Entity[] {
  const changed: Entity[] = kindsOf(SINGLES)
    .filter((kind) => before?.[kind] !== after[kind])
    .map((kind) => ({
      kind,
      id: '',
      value: after[kind],
    }))
  for (const kind of kindsOf(COLLECTIONS)) {
    const [was, is]: [Record<string, unknown>, Record<string, unknown>] = [before?.[kind] ?? {}, after[kind]]
    if (was === is) continue
    for (const id of new Set([...Object.keys(was), ...Object.keys(is)]))
      if (lookUp(was, id) !== lookUp(is, id)) changed.push({ kind, id, value: lookUp(is, id) ?? null })
  }
  return changed
}

export function withEntities(campaign: Campaign, entities: readonly Entity[]): Campaign {
  const next = { ...campaign }
  for (const { kind, id, value } of entities) {
    if (id === '') {
      Object.assign(next, { [kind]: value })
      continue
    }
    if (next[kind] === campaign[kind]) Object.assign(next, { [kind]: { ...campaign[kind] } })
    const items = next[kind] as Record<string, unknown>
    if (value === null) delete items[id]
    else items[id] = value
  }
  return next
}

export function campaignFrom(entities: readonly Entity[]): Campaign {
  return withEntities(newCampaign(''), entities)
}
