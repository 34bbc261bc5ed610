import { STAT_LIMITS, stats, type Attack, type Stats } from '../../core/characters/stats'
import { rollNumber } from '../../core/dice/amount'
import { capital, comparable, LIMITS } from '../../core/words'
import { amountIn, attackOf, attacksIn, DICE } from './attacks'
import { ABILITIES, partsOf, wordsOf } from './data'
import { doubt, fitted, notesOf, type Kind, type Placed } from './reading'
import { dig, isObject, MAX_VALUE, TEXT, Vocabulary, wholeIn, type CommonRole, type Field } from './record'

/** `numbers` is a list such as "Thief 1, Sailor 2". A `bonus` and `damage` belong to the attack before them. */
export type FoeRole = 'health' | 'number' | 'numbers' | 'counter' | 'attacks' | 'bonus' | 'damage'

export interface FoundFoe {
  name: string
  health: number | null
  stats: Stats
  notes: string
}

const vocabulary = new Vocabulary<FoeRole | CommonRole>({
  labels: {
    name: 'Name|Monster|Creature|Foe|NPC|Enemy|Monster name|Creature name',
    health: 'Health|HP|Hit points|Hitpoints|Max HP|HP max|Hit protection|Lifeblood|Life blood|LB|Vitality',
    number: `AC|Armor class|Armour class, Defense|Defence|Def, Protection, Armor|Armour, Initiative|Init, Melee, Ranged,
      Strength|Vigor, Agility, Mind, Appeal, Dexterity, Constitution, Intelligence, Wisdom, Charisma, Willpower, Morale,
      STR, DEX, CON, INT, WIS, CHA, WIL`,
    numbers: 'Careers|Career, Numbers, Attributes, Combat abilities',
    counter: 'Hero Points, Villain Points, Arcane Power, Fate Points',
    attacks: `Attack|Attacks|Att|Atk|Attack name|Weapon|Weapons, Actions|Action, Bonus actions, Items, ${TEXT}`,
    bonus: 'Attack bonus|To hit|Bonus',
    damage: 'Damage|Dmg|Attack damage',
    notes: `Notes, Description, Size, Type, Speed, Move, Level, CR|Challenge|Challenge rating, XP, Page, Source, ID, No,
      Number, Count, HD|Hit dice, Skills, Senses, Languages, Saves|Saving throws, Traits, Reactions, Legendary actions, Stats`,
  },
  marks: ['health'],
  figures: ['health', 'number', 'counter', 'bonus', 'damage'],
})

type FoeField = Placed<FoeRole | CommonRole>

const LEADING_DICE = new RegExp(`^${DICE}`, 'iu')
const LISTED_NUMBER = /(\p{L}[\p{L}'’ -]{0,40}?):? \(?([-−–+]?\d{1,3})\b\)?/gu
/** Old-school blocks put the figure for a d20 roll in brackets: "AC 6 [13]", "THAC0 18 [+1]". */
const ASCENDING = /^[-−–]?\d \[(\d\d?)\]/
const THAC0 = /\bTHAC0:? \d+ \[([-−–+]?\d\d?)\]/i
const RANK = / \(((?:rabble|tough|villain|rival)s?)\)$/i
const MOST_HEALTH = 1_000_000

/** The number or dice that a field starts with. Of several, as of ACs, it is the first. */
function figureOf({ text, data }: Field, keys = ['value', 'flat', 'ac', 'average']): number | string | undefined {
  const [first] = [data].flat()
  const inner = keys.map((key) => wordsOf(dig(first, key))).find(Boolean) ?? ASCENDING.exec(text)?.[1] ?? text
  const dice = LEADING_DICE.exec(inner.slice(0, MAX_VALUE))?.[0]
  return dice ? amountIn(dice) : wholeIn(inner)
}

/** Scores of the d20 kind, as modifiers under their full names. */
function withModifiers(numbers: [string, number | string][], notes: Field[]): [string, number | string][] {
  const abilityOf = (name: string): string | undefined =>
    ABILITIES.find((ability) => ability === name || ability.slice(0, 3).toUpperCase() === name)
  const six = numbers.filter(([name]) => abilityOf(name))
  if (new Set(six.map(([name]) => abilityOf(name))).size < ABILITIES.length) return numbers
  const areScores = six.every(([, score]) => Number(score) >= 0) && six.some(([, score]) => Number(score) > 5)
  if (areScores) notes.push({ label: 'Scores', text: six.map((pair) => pair.join(' ')).join(', ') })
  return numbers.map(([name, value]) => [
    abilityOf(name) ?? name,
    abilityOf(name) && areScores ? Math.floor(Number(value) / 2) - 5 : value,
  ])
}

/** "Dex +6, Con +13" under Saves, or "6 Saving Throw: DEX" among proficiencies. */
function savesIn({ label, text }: Field): [string, number][] {
  const line = /^sav(?:es?|ing throws)\b.*/im.exec(`${label} ${text}`.replace(`${TEXT} `, ''))?.[0]
  const found = line
    ? line.matchAll(/\b(?<of>\p{L}{3})\p{L}{0,9}:? (?<adds>[-−–+]?\d\d?)\b/gu)
    : text.matchAll(/(?<adds>-?\d\d?) Saving Throw: (?<of>\w{3})/g)
  return [...found].flatMap(({ groups: { of = '', adds = '' } = {} }) => {
    const ability = ABILITIES.find((name) => comparable(name).startsWith(comparable(of)))
    return ability ? [[`${ability} save`, wholeIn(adds) ?? 0]] : []
  })
}

/** Gathers one foe from its fields. Each `take` returns whether the field has nothing more to say. */
class FoeBuilder {
  health: number | null = null
  readonly numbers: [string, number | string][] = []
  readonly attacks: Attack[] = []
  readonly counters: Stats['counters'] = []

  constructor(readonly problems: string[]) {}

  takeFigure(field: FoeField): boolean {
    const { role, name, text } = field
    const figure = figureOf(field, role === 'number' ? undefined : ['max', 'value', 'average'])
    if (role === 'health' && this.health !== null) return false
    // A program may keep a number's settings with no number among them.
    if (role === 'number' && name !== 'AC' && figure === undefined && isObject(field.data)) return false
    const amount = role === 'health' && typeof figure === 'string' ? this.average(figure) : figure
    const [least, most] =
      role === 'number' ? [-STAT_LIMITS.size, STAT_LIMITS.size] : [Number(role === 'health'), MOST_HEALTH]
    if (typeof amount === 'string' && role === 'number') this.numbers.push([name, amount])
    else if (typeof amount !== 'number' || amount < least || amount > most) {
      this.problems.push(doubt(field, `a whole number from ${least} to ${most.toLocaleString('en')}`))
      return false
    } else if (role === 'health') this.health = amount
    else if (role === 'counter') this.counters.push({ name, max: amount })
    else this.numbers.push([name, amount])
    return amount === figure && !/\p{L}{2}|[([/]/u.test(text.replace(/\([-−–+]?\d+\)/, ''))
  }

  average(dice: string): number {
    this.problems.push(`Health is given as ${dice}, so its average is taken.`)
    return Math.max(1, Math.floor(rollNumber((sides) => (sides + 1) / 2, dice, 'health').total))
  }

  takeNumbers({ text }: Field): boolean {
    if (text.length > MAX_VALUE) return false
    for (const [, label = '', value = ''] of text.matchAll(LISTED_NUMBER))
      this.numbers.push([vocabulary.find(label)?.name ?? capital(label), wholeIn(value) ?? 0])
    return !/\p{L}/u.test(text.replace(LISTED_NUMBER, ''))
  }

  /** A list's items may be attacks, and in Foundry armor and careers too. */
  takeItems(items: unknown[]): void {
    const numberOf = (label: string): number =>
      Number(this.numbers.find(([name]) => name === vocabulary.find(label)?.name)?.[1]) || 0
    for (const item of items) {
      const parts = partsOf(item)
      const soak = dig(parts, 'properties', 'armor') && amountIn(wordsOf(dig(parts, 'properties', 'soak', 'formula')))
      if (soak) this.numbers.push(['Protection', soak as number | string])
      if (dig(parts, 'subtype') === 'career')
        this.numbers.push([wordsOf(dig(item, 'name')), wholeIn(wordsOf(dig(parts, 'rank'))) ?? 0])
      const found = typeof item === 'string' ? attacksIn(wordsOf(item), false).attacks : attackOf(item, numberOf)
      this.attacks.push(...[found ?? []].flat())
    }
  }

  takeAttacks(field: Field): boolean {
    const isProse = field.label === TEXT
    const read = field.text.split('\n').map((line) => attacksIn(line, isProse))
    const attacks = read.flatMap((line) => line.attacks)
    this.attacks.push(...attacks)
    if (attacks.length === 0 && !isProse && /\d/.test(field.text))
      this.problems.push(doubt(field, 'an attack such as “Spear +1, d6”'))
    return read.every(({ isWhole }) => isWhole)
  }

  take(field: FoeField): boolean {
    const { role, data } = field
    if (role === 'health' || role === 'number' || role === 'counter') return this.takeFigure(field)
    if (role === 'numbers') return this.takeNumbers(field)
    if (role !== 'attacks') return false
    if (typeof data !== 'object') return this.takeAttacks(field)
    this.takeItems([data].flat())
    return false
  }
}

/** Writes an attack that is given as separate fields as one: "Bite +2, d6". */
function withAttacksJoined(fields: FoeField[]): FoeField[] {
  const joined: FoeField[] = []
  for (const field of fields) {
    if (field.role !== 'bonus' && field.role !== 'damage') {
      joined.push(field)
      continue
    }
    const part = field.role === 'bonus' ? ` ${field.text.replace(/^(?=\d)/, '+')}` : `, ${field.text}`
    const at = joined.findLastIndex(
      ({ role, label, data }) => role === 'attacks' && label !== TEXT && typeof data !== 'object',
    )
    const open = joined[at]
    if (open && !/d\d|, \d/i.test(open.text)) joined[at] = { ...open, text: open.text.replace(/^(?=\d+$)/, '+') + part }
    else joined.push({ role: 'attacks', name: 'Attack', label: field.label, text: `Attack${part}` })
  }
  return joined
}

/** The first of each name, and no more than a stat block holds. */
function distinct<Item>(items: Item[], nameOf: (item: Item) => string, what: keyof Stats, problems: string[]): Item[] {
  const groups = [...Map.groupBy(items, (item) => comparable(nameOf(item))).values()]
  for (const [first, ...others] of groups)
    if (first && others.some((other) => JSON.stringify(other) !== JSON.stringify(first)))
      problems.push(`${nameOf(first)} is given more than once, and the first is taken.`)
  if (groups.length > STAT_LIMITS[what]) problems.push(`Only the first ${STAT_LIMITS[what]} ${what} are taken.`)
  return groups.slice(0, STAT_LIMITS[what]).flatMap((group) => group.slice(0, 1))
}

function build(title: string, fields: FoeField[], problems: string[]): FoundFoe {
  const foe = new FoeBuilder(problems)
  const [ranked = '', rank] = RANK.exec(title) ?? []
  // A weapon may add its bearer's numbers, wherever in the record those are.
  const all = withAttacksJoined(fields)
  const taken = new Set(
    all
      .toSorted((a, b) => Number(a.role === 'attacks') - Number(b.role === 'attacks'))
      .filter((field) => foe.take(field)),
  )
  foe.numbers.push(...fields.flatMap(savesIn))
  const bonus = wholeIn(THAC0.exec(fields.map(({ label, text }) => `${label} ${text}`).join())?.[1] ?? '')
  for (const attack of foe.attacks) attack.bonus ||= bonus ?? 0
  const notes = [...(rank ? [{ label: 'Rank', text: rank }] : []), ...all.filter((field) => !taken.has(field))]
  if (foe.health === null && !fields.some(({ role }) => role === 'health')) problems.push('No health was found.')
  const read = stats.safeParse({
    numbers: Object.fromEntries(distinct(withModifiers(foe.numbers, notes), ([name]) => name, 'numbers', problems)),
    attacks: distinct(foe.attacks, ({ name }) => name, 'attacks', problems),
    counters: distinct(foe.counters, ({ name }) => name, 'counters', problems),
  })
  if (!read.success)
    problems.push('Its numbers or attacks are past what a stat block holds, so they stay in the notes.')
  return {
    name: title.slice(0, title.length - ranked.length),
    health: foe.health,
    stats: read.data ?? stats.parse({}),
    notes: fitted(notesOf(read.success ? notes : all), LIMITS.text, 'The text of its notes', problems),
  }
}

export const FOES: Kind<FoeRole, FoundFoe> = {
  vocabulary,
  // A program's own numbers are too many to guess at, but a GM's column of small ones is a game's.
  guess: (fields) =>
    fields.length > 0 &&
    fields.every(({ text, data }) => data === undefined && /^[-−–+]?\d{1,2}(?:[.,]0+)?$/.test(text))
      ? 'number'
      : undefined,
  build,
}
