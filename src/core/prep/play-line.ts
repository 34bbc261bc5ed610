// Adds whoever a typed line names: a saved foe if there is one of that name, and otherwise someone new.
import { addCopies } from '../characters/add-copies'
import type { LineItem } from '../characters/read-line'
import { stats } from '../characters/stats'
import { checked } from '../fields'
import type { Transaction, World } from '../game/game'
import { comparable, dotted, sameName, type ROLES } from '../words'
import type { SavedFoe } from './prep'
import { playFoe } from './put-in-play'

const PLURALS = Object.entries({ s: '', es: '', ies: 'y', ves: 'f', ives: 'ife', men: 'man', i: 'us', ice: 'ouse' })

const wordsIn = (name: string): string[] => comparable(name).split(/[\s-]+/)

/** Any word may be a plural, as in "swarms of rats". The very name comes first. */
function foeCalled({ history }: World, typed: string): SavedFoe | undefined {
  const forms = wordsIn(typed).map((word) => [
    word,
    ...PLURALS.flatMap(([many, one]) => (word.endsWith(many) ? word.slice(0, -many.length) + one : [])),
  ])
  const alike = history.foes().filter(({ name }) => {
    const words = wordsIn(name)
    return words.length === forms.length && words.every((word, at) => forms[at]?.includes(word))
  })
  const found = alike.find(({ name }) => sameName(name, typed)) ?? alike[0]
  return found && history.foe(found.id)
}

interface Options {
  apart: boolean
  role: (typeof ROLES)[number]
  hidden?: boolean | undefined
  side?: string | undefined
}

/** What is typed goes over what was saved. */
export function playLineItem(
  tx: Transaction,
  item: LineItem,
  { apart, ...traits }: Options,
): { ids: string[]; echo: string } {
  const saved = traits.role === 'npc' ? foeCalled(tx, item.name) : undefined
  const [name, many] = [saved?.name ?? item.name, item.count ?? saved?.count ?? 1]
  const [health, initiative] = [item.health ?? saved?.health ?? null, item.initiative ?? saved?.initiative ?? null]
  const typed = Object.entries(item.numbers)
  const others = Object.entries(saved?.stats?.numbers ?? {}).filter(
    ([one]) => !typed.some(([other]) => sameName(one, other)),
  )
  const block =
    typed.length > 0
      ? checked(stats, { ...saved?.stats, numbers: Object.fromEntries([...typed, ...others]) }, 'text')
      : saved?.stats
  // Sorcerers share no sheet, so they make no mob.
  const [count, copies] = apart || saved?.system ? [1, many] : [many, 1]
  const one = { name, count, health, initiative, stats: block }
  const ids = saved
    ? playFoe(tx, { ...saved, ...one, hidden: traits.hidden ?? saved.hidden, side: traits.side || saved.side }, copies)
    : addCopies(tx, { ...traits, ...one }, copies)
  const echo = dotted(
    many > 1 ? `${name} ×${many}` : name,
    saved && 'your saved foe',
    health !== null && `health ${health}${many > 1 ? ' each' : ''}`,
    ...typed.map((pair) => pair.join(' ')),
    initiative !== null && `initiative ${initiative}`,
  )
  return { ids, echo }
}
