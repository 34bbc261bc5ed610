// A spell's damage or healing as a game's formula, such as "(slot + 5)d6" or "(slot)d8 + intellect".
import { wordsOf } from './data'
import { dig, isObject, type Field } from './record'

/** The slots preset's words for a caster's level and casting number. */
export const [LEVEL, ABILITY] = ['level', 'intellect']

interface Amount {
  count: number
  sides: number
  flat: number
  addsAbility: boolean
}

/** The amount from each value of `by` upward. */
interface Scale {
  by: string
  steps: [from: number, amount: Amount][]
}

const MODIFIER = /@?\bmod\b|(?:your )?spellcasting ability modifier/i
const HIGHEST_SLOT = 9

/** Undefined unless it is a sum of like dice and numbers, which the kind of damage may follow. */
function amountIn(text: string): Amount | undefined {
  const amount = { count: 0, sides: 0, flat: 0, addsAbility: MODIFIER.test(text) }
  const sum = text
    .replace(MODIFIER, '0')
    .replace(/[−–]/g, '-')
    .replace(/(?<=\d)(?: \(?\p{L}{3,}\)?)+/gu, '')
    .replace(/[.,]0+$/, '')
  for (const term of sum.replace(/\s/g, '').split(/(?=[-+])/)) {
    const [, count, sides] = /^\+?(\d{0,2})[dw](\d{1,3})$/i.exec(term) ?? []
    if (sides && [0, Number(sides)].includes(amount.sides))
      Object.assign(amount, { count: amount.count + Number(count || 1), sides: Number(sides) })
    else if (/^[-+]?\d{1,4}$/.test(term)) amount.flat += Number(term)
    else return undefined
  }
  return amount
}

/** A table such as `damage_at_slot_level: {"3": "8d6", "4": "9d6"}`, in the field or one level down. */
function tableIn({ label, data }: Field): { by: string; rows: [string, unknown][] } | undefined {
  const tables = [[label, data] as const, ...Object.entries(isObject(data) ? data : {})]
  const [key, table] = tables.find(([, value]) => isObject(value) && /^\d+$/.test(Object.keys(value)[0] ?? '')) ?? []
  return key && isObject(table)
    ? { by: /character/i.test(key) ? LEVEL : 'slot', rows: Object.entries(table) }
    : undefined
}

/** How the spell's text says that it grows. */
function scaleTold(base: Amount, tier: number, text: string): Scale {
  const [, more = '', two] =
    /increases? by (\d*d\d+|\d+) for (?:each|every) (two )?(?:spell )?slot levels? above/i.exec(text) ?? []
  const step = amountIn(more)
  if (step && [0, base.sides].includes(step.sides)) {
    const steps = Array.from({ length: Math.max(1, HIGHEST_SLOT + 1 - tier) }, (_, above): Scale['steps'][number] => {
      const times = two ? Math.floor(above / 2) : above
      return [tier + above, { ...base, count: base.count + step.count * times, flat: base.flat + step.flat * times }]
    })
    return { by: 'slot', steps }
  }
  const levels = tier === 0 ? [...text.matchAll(/\b(\d\d?)(?:th level)? \((\d+)d(\d+)\)/g)] : []
  const grown = levels.flatMap(([, from, count, sides]): Scale['steps'] =>
    Number(sides) === base.sides ? [[Number(from), { ...base, count: Number(count) }]] : [],
  )
  return { by: LEVEL, steps: [[1, base], ...grown] }
}

/** One part of the amount at every step: a number, a straight line, or else a chain of conditions. */
function partFormula({ by, steps }: Scale, part: 'count' | 'flat'): string {
  const points = steps.map(([from, amount]) => ({ from, value: amount[part] }))
  const [first = { from: 0, value: 0 }, second = first] = points
  if (points.every(({ value }) => value === first.value)) return String(first.value)
  const slope = second.value - first.value
  if (points.every(({ from, value }, nth) => from === first.from + nth && value === first.value + slope * nth)) {
    const start = first.value - slope * first.from
    return `(${slope === 1 ? '' : `${slope} * `}${by}${start ? ` ${start < 0 ? '-' : '+'} ${Math.abs(start)}` : ''})`
  }
  const changes = points.filter(({ value }, nth) => nth > 0 && value !== points[nth - 1]?.value)
  return `(${changes.reduce((lower, { from, value }) => `${by} >= ${from} ? ${value} : ${lower}`, String(first.value))})`
}

/** Empty for a field that names only a kind of damage, and undefined for one that no formula can say. */
export function formulaOf(field: Field, tier: number, text: string): string | undefined {
  const table = tableIn(field)
  const written = wordsOf(dig(field.data, 'parts')) || field.text
  if (!table && !/\d/.test(written)) return ''
  const rows = table?.rows ?? [['0', written.replace(/, \p{L}+$/u, '')]]
  const steps = rows.flatMap(([from, value]): Scale['steps'] => {
    const amount = amountIn(wordsOf(value))
    return amount ? [[Number(from), amount]] : []
  })
  const base = steps[0]?.[1]
  if (!base || steps.length < rows.length || steps.some(([, { sides }]) => sides !== base.sides)) return undefined
  const scale = table && steps.length > 1 ? { by: table.by, steps } : scaleTold(base, tier, text)
  const flat = partFormula(scale, 'flat')
  const terms = [
    base.sides && `${partFormula(scale, 'count')}d${base.sides}`,
    flat !== '0' && flat,
    base.addsAbility && ABILITY,
  ]
  return terms.filter(Boolean).join(' + ').replace('+ -', '- ')
}
