import * as z from 'zod'
import { lookUp } from '../../core/campaign/campaign'
import * as field from '../../core/fields'
import type { Emblem } from '../../core/game/card'
import { houseNumber, houseNumbers, numberTable, rowTable } from '../../core/settings/house-numbers'
import { capital } from '../../core/words'
import { DOMAINS, SYSTEM, type Domain, type Path } from './words'

export const houseRules = z.strictObject({
  naturals: z.boolean().default(true).meta({
    title: 'Natural 12 and natural 2',
    description: 'Kept dice of 12 always succeed, and of 2 always fail.',
  }),
  firstRepays: z
    .enum(['full', 'four'])
    .default('full')
    .meta({
      title: 'First Magnitude Fire returns',
      description: 'How much comes back at each sorcerer’s own hour. How few is a house number.',
      choices: { full: 'In full', four: 'A few points a day' },
    }),
  cantripTarget: field.whole(2, 30).default(7).meta({
    title: 'Target for a cantrip',
    description: 'For a cantrip that needs a roll.',
  }),
  unnamedCosts: z
    .enum(['owed', 'rolled', 'ignored'])
    .default('owed')
    .meta({
      title: 'Costs not named before the roll',
      description: 'What happens when you cast without naming every Cost.',
      choices: { owed: 'Wait in the owed tray', rolled: 'Are rolled at once', ignored: 'Are left to the table' },
    }),
  ladder: z
    .array(field.name)
    .max(20)
    .default([
      'Spirits turn to look as they pass',
      'Priests find a reason to be elsewhere',
      'Their sleep is no longer only theirs',
      'Still water and mirrors get them wrong',
      'It is hard to say which of the two, sorcerer or Fire, is working the other',
    ])
    .meta({ title: 'The ladder of Marks', description: 'A prompt for one Mark, for two, and so on. One to a line.' }),
})

export type HouseRules = z.output<typeof houseRules>

/** As many as the desk's grid has room for. */
const MOST_DOMAINS = 12

const EMBLEMS = [
  ...['droplet', 'cloud', 'amphora', 'route', 'skull'],
  ...['sparkles', 'sun', 'moon', 'spiral', 'tendrils', 'ship'],
] as Emblem[]

const name = field.name.max(24).meta({ title: 'Name' })

const pathRow = z.strictObject({
  name,
  emblem: z.enum(EMBLEMS).default('sparkles').meta({ title: 'Emblem' }),
  domains: z.array(field.id).max(100).default([]).meta({ title: 'Favors', from: 'domains' }),
})

export const numbers = z.strictObject({
  price: numberTable('Price in Fire', 'Greater is the dearer kind of cantrip.', {
    cantrip: houseNumber('Cantrip', 1, 1, 99),
    greaterCantrip: houseNumber('Greater', 2, 1, 99),
    first: houseNumber('First', 5, 1, 199),
    second: houseNumber('Second', 10, 1, 199),
    third: houseNumber('Third', 15, 1, 199),
  }),
  target: numberTable('Target numbers', 'A cantrip’s is among the house rules.', {
    first: houseNumber('First', 9, 1, 99),
    second: houseNumber('Second', 12, 1, 99),
    third: houseNumber('Third', 15, 1, 99),
  }),
  armor: numberTable('Armor', 'Added to the price.', {
    none: houseNumber('None', 0, -20, 20),
    light: houseNumber('Light', 1, -20, 20),
    medium: houseNumber('Medium', 2, -20, 20),
    heavy: houseNumber('Heavy', 3, -20, 20),
  }),
  costs: numberTable('Costs due', 'Before strain and haste.', {
    cantrip: houseNumber('Cantrip', 0, 0, 9),
    first: houseNumber('First', 1, 0, 9),
    second: houseNumber('Second', 2, 0, 9),
    third: houseNumber('Third', 3, 0, 9),
  }),
  pool: numberTable('The pool', 'What is spent stays spent.', {
    base: houseNumber('Base', 10, 0, 200),
    perRank: houseNumber('For each rank', 1, 0, 10),
  }),
  recovery: numberTable('Recovery', 'The daily points apply only under their house rule.', {
    moon: houseNumber('At each moon', 4, 1, 200),
    first: houseNumber('Daily, for Firsts', 4, 1, 200),
  }),
  resistance: numberTable('Resistance', 'One that falls just short may be ruled a lesser effect.', {
    near: houseNumber('Short by up to', 2, 0, 20),
    lesser: houseNumber('Lesser damage, in %', 50, 1, 100),
  }),
  domains: rowTable(
    { title: 'Domains', description: 'A new one has general benchmarks.', noun: 'Domain', most: MOST_DOMAINS },
    z.strictObject({ name }),
    Object.fromEntries(DOMAINS.map((id) => [id, { name: capital(id) }])),
  ),
  paths: rowTable(
    { title: 'Paths', description: 'One that a sorcerer walks cannot be removed.', noun: 'Path', most: 30 },
    pathRow,
    {
      blood: { name: 'Blood', emblem: 'droplet', domains: ['harm', 'ward'] },
      dream: { name: 'Dream', emblem: 'cloud', domains: ['conceal', 'reveal'] },
      idol: { name: 'Idol', emblem: 'amphora', domains: ['bind', 'transform'] },
      road: { name: 'Road', emblem: 'route', domains: ['travel', 'reveal'] },
      curse: { name: 'Curse', emblem: 'skull', domains: ['harm', 'control'] },
    },
  ),
})

export type FireNumbers = z.output<typeof numbers>

export const { standard, numbersOf, numbersWith, termOf } = houseNumbers(SYSTEM, numbers)

/**
 * Looks up a Path, with a stand-in if it was deleted, since an old session's sheet may still name it. Deleted Domains
 * stay in the stored Path and are left out here.
 */
export function pathIn({ paths, domains }: FireNumbers, id: Path): z.output<typeof pathRow> {
  const path = lookUp(paths, id) ?? { name: capital(id), emblem: 'sparkles', domains: [] }
  return { ...path, domains: [...new Set(path.domains)].filter((domain) => lookUp(domains, domain)) }
}

/** Every Domain, with those that the Path favors first. */
export function domainsFor(fireNumbers: FireNumbers, path: Path): Domain[] {
  return [...new Set([...pathIn(fireNumbers, path).domains, ...Object.keys(fireNumbers.domains)])]
}

/** Refuses an id that is not in this campaign's table. */
export function checkRow(rows: object, id: string, name: string): void {
  if (!Object.hasOwn(rows, id)) field.checked(z.enum(Object.keys(rows)), id, name)
}
