import { moving, type ToFormat3 } from '../format-2'

interface OldSheet {
  stores: { key: string; resource: string; kind: string; spent: number }[]
}

type Amounts = { key: string; amount: number }[]

export const toFormat3: ToFormat3<OldSheet, { paid?: Amounts; regained?: Amounts }, { given?: unknown }> = {
  base: 'd20',
  entry({ character, fact: { paid = [], regained = [] }, suspended }) {
    delete suspended?.refund?.given
    return [
      ...paid.map(({ key, amount }) => moving(character, key, amount)),
      ...regained.map(({ key, amount }) => moving(character, key, -amount)),
    ]
  },
  pool({ stores }) {
    const main = stores.find(({ kind }) => kind !== 'track')
    return stores.flatMap(({ key, resource }) => (resource === main?.resource ? key : []))
  },
  spent: ({ stores }) => Object.fromEntries(stores.map(({ key, spent }) => [key, spent])),
}
