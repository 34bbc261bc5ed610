import { idMaker } from '../../core/calendar/month-ids'
import { newCampaign } from '../../core/campaign/campaign'
import { readEffects, readLasts } from '../../core/effects/read'
import { refusalOf, unlessRefused } from '../../core/refusal'
import { inDigits } from '../../core/time/phrase'
import { capital, count, LIMITS } from '../../core/words'
import { ABILITIES } from './data'
import { doubt, fitted, notesOf, type Kind, type Placed } from './reading'
import { dig, MAX_VALUE, TEXT, Vocabulary, wholeIn, type CommonRole, type Field } from './record'
import { ABILITY, formulaOf, LEVEL } from './spell-amounts'

export type SpellRole =
  'tier' | 'tag' | 'lasts' | 'maintained' | 'damage' | 'healing' | 'attack' | 'save' | 'effect' | 'text'

/** As a game file has it. */
export interface FoundSpell {
  id: string
  name: string
  tier: number
  tag: string
  lasts: string
  maintained: boolean
  damage: string
  healing: string
  attack?: string
  effect?: string
  save?: { number: string; target: string; success: 'half' | 'nothing' }
  text: string
}

const SCHOOLS = 'abjuration|conjuration|divination|enchantment|evocation|illusion|necromancy|transmutation'
const SUBTITLE = new RegExp(
  String.raw`^(?:(\d)(?:st|nd|rd|th)[- ]level (\p{L}+)|level (\d) (${SCHOOLS})|(\p{L}+) (cantrip))(?: (\(.*\)))?$`,
  'iu',
)

/** "3rd-level evocation (ritual)", "Level 3 Evocation" or "Evocation cantrip". */
function subtitleFields(line: string): Field[] | undefined {
  const found = SUBTITLE.exec(line)
  if (!found) return undefined
  return [
    { label: 'Level', text: found[1] ?? found[3] ?? '0' },
    { label: 'School', text: found[2] ?? found[4] ?? found[5] ?? '' },
    { label: TEXT, text: found[7] ?? '' },
  ]
}

const vocabulary = new Vocabulary<SpellRole | CommonRole>({
  labels: {
    name: 'Name|Spell|Spell name|Title',
    tier: 'Level|Spell level|Lvl|Level int|Tier|Circle|Rank',
    tag: 'School|Tag|Sphere|Domain',
    lasts: 'Duration|Lasts',
    maintained: 'Concentration|Conc|Requires concentration|Maintained',
    damage: 'Damage|Dmg|Damage dice',
    healing: 'Healing|Heal|Heals|Heal at slot level',
    attack: 'Attack|Attack type|Attack roll|Spell attack|Action type',
    effect: 'Modifier|Modifiers',
    save: 'Save|Saving throw|Saves|DC',
    text: `${TEXT}|Description|Desc|Effect|Entries`,
    notes: 'Casting time, Range, Components, Classes, Ritual, At higher levels',
  },
  marks: ['tier', 'lasts'],
  figures: ['tier'],
  phrase: subtitleFields,
})

const CASTER_BONUS = `${ABILITY} + floor((${LEVEL} - 1) / 4)`
const [ATTACK_BONUS, SAVE_TARGET] = [`2 + ${CASTER_BONUS}`, `10 + ${CASTER_BONUS}`]
const ROUND_SECONDS = 6
const ABILITY_NAME = new RegExp(`\\b(?:${ABILITIES.map((name) => `${name}|${name.slice(0, 3)}`).join('|')})\\b`, 'i')

/** What a spell's prose says, for a source that has no such field. */
const TOLD = {
  damage: /\b(?:takes?|deals?|taking) (\d+d\d+(?: ?\+ ?\d+)?) (?:\p{L}+ )?damage/iu,
  healing:
    /\bregains? (?:a number of hit points equal to )?(\d+d\d+(?: ?(?:\+|plus) ?(?:\d+|your spellcasting ability modifier))?)/i,
  attack: /\bmakes? an? ((?:melee|ranged) spell attack)/i,
  save: new RegExp(`\\b(?:makes?|succeeds? on) an? (${ABILITY_NAME.source}) saving throw`, 'i'),
}

function tierIn(text: string): number | undefined {
  const tier = /cantrip/i.test(text)
    ? 0
    : wholeIn(text.replace(/^(?:level|lvl|tier) ?|(?<=\d)(?:st|nd|rd|th)\b.*/gi, ''))
  return tier !== undefined && tier >= 0 && tier <= 99 ? tier : undefined
}

/** A minute or less is counted in rounds. Undefined if it is no length that Cresset can keep. */
function lastsIn(typed: string): string | undefined {
  const text = inDigits(typed.toLowerCase())
    .replace(/\(?\b(?:concentration(?: yes)?|conc\b\.?|up to|timed|duration|amount|value|units)\)?[,;]?|\(c\)/g, '')
    .replace(/^[\s,]+|[\s.,]+$/g, '')
    .replace(/^(\p{L}+)[ ,]+(\d+)$/u, '$2 $1')
  if (/^(?:inst(?:ant(?:aneous)?)?|)$/.test(text)) return ''
  if (/^(?:until dispelled|perm(?:anent)?\b)/.test(text)) return 'until broken'
  const [, amount, unit = ''] = /^(\d+)[ ,]*(sec|round|min|hour|hr|day)\p{L}*$/u.exec(text) ?? []
  const seconds = Number(amount) * ({ sec: 1, round: ROUND_SECONDS, min: 60 }[unit] ?? Infinity)
  if (seconds > 0 && seconds <= 60) return count(Math.ceil(seconds / ROUND_SECONDS), 'round')
  const length = unit ? count(Number(amount), { sec: 'second', min: 'minute', hr: 'hour' }[unit] ?? unit) : text
  return /^\d*$/.test(length) || refusalOf(() => readLasts(newCampaign(''), length, 'lasts')) ? undefined : length
}

function saveIn(words: string, text: string): FoundSpell['save'] {
  const ability = ABILITY_NAME.exec(words)?.[0].toLowerCase()
  const number = ability
    ? ABILITIES.find((name) => name.toLowerCase().startsWith(ability))
    : /^(?:Fortitude|Reflex|Will|Mind)\b/i.exec(words)?.[0]
  const halves =
    /\bhal(?:f|ves)\b/i.test(words) ||
    (!/\b(?:none|negates)\b/i.test(words) && /\bhalf (?:as much|the|damage)/i.test(text))
  return number ? { number: capital(number), target: SAVE_TARGET, success: halves ? 'half' : 'nothing' } : undefined
}

/** Undefined where it says neither. Foundry writes `msak`, `rsak`, `save` and so on, and 5etools `M` or `R`. */
function isAttack({ text }: Field): boolean | undefined {
  if (/^(?:0|n|no(?:t an)? attack|save|heal|util|abil|ench|summ|other)$/i.test(text)) return false
  return /^(?:y|yes|true|x|1|[mr]|[mr][sw]ak)$|\b(?:melee|ranged|attack|touch)\b/i.test(text) || undefined
}

/** The keys of a Foundry effect's changes that add to one of Cresset's sums. */
const FOUNDRY_SUMS = {
  attack: /\.bonuses\.(?:mwak\.attack|All-Attacks)$/,
  saves: /\.bonuses\.abilities\.save$/,
  defense: /\.attributes\.ac\.bonus$/,
}
const FOUNDRY_ADD = 2

/** "+1d4 to attack; +1d4 to saves", from a Foundry spell's one effect. Of several, the caster chooses, so none is taken. */
function foundryModifiers({ data }: Field): string {
  const changes = Array.isArray(data) && data.length === 1 ? [dig(data[0], 'changes')].flat() : []
  const modifiers = Object.entries(FOUNDRY_SUMS).flatMap(([sum, key]) => {
    const change = changes.find((one) => dig(one, 'mode') === FOUNDRY_ADD && key.test(String(dig(one, 'key'))))
    const [, sign, amount] = /^([-+]?) ?(\d+(?:d\d+)?)$/.exec(String(dig(change, 'value'))) ?? []
    return amount ? `${sign || '+'}${amount} to ${sum}` : []
  })
  return modifiers.join('; ')
}

/** Only words that change a named sum. A bare "INT" or "+3" is what the spell is cast with, and no effect of it. */
function modifiersIn(text: string): string | undefined {
  const effects = text.length <= LIMITS.name ? unlessRefused(() => readEffects(newCampaign(''), text)) : undefined
  return effects?.some((one) => one.kind === 'lasting' && one.modifiers.some(({ to }) => to)) ? text : undefined
}

/** Each reading of a source numbers its own ids. */
export function spellKind(): Kind<SpellRole, FoundSpell> {
  const newId = idMaker()

  function build(
    name: string,
    fields: Placed<SpellRole | CommonRole>[],
    problems: string[],
    roles: Set<string>,
  ): FoundSpell {
    const prose = fields.map(({ text }) => text).join('\n')
    const taken = new Set<Field>()

    /** Reads the first field with a role. One that cannot be read is named, and stays in the text. */
    function take<Value>(
      role: SpellRole,
      read: (field: Field) => Value | undefined,
      wanted: string,
    ): Value | undefined {
      const field = fields.find((one) => one.role === role)
      const value = field && field.text.length <= MAX_VALUE ? read(field) : undefined
      if (field && value === undefined) problems.push(doubt(field, wanted))
      else if (field) taken.add(field)
      return value
    }

    function told<Value>(role: keyof typeof TOLD, read: (field: Field) => Value | undefined): Value | undefined {
      const text = roles.has(role) ? undefined : TOLD[role].exec(prose)?.[1]
      if (text) problems.push(`Its ${role}, ${text}, is taken from its text. Check it.`)
      return text ? read({ label: role, text: text.replace('plus', '+') }) : undefined
    }

    const tier = take('tier', ({ text }) => tierIn(text), 'a level from 0 to 99')
    if (!fields.some(({ role }) => role === 'tier')) problems.push('No level was found, so it is 1.')
    const [damage = '', healing = ''] = (['damage', 'healing'] as const).map((role) => {
      const read = (field: Field): string | undefined => formulaOf(field, tier ?? 1, prose)
      return take(role, read, 'one kind of dice and a number') ?? told(role, read)
    })
    const readSave = ({ text }: Field): FoundSpell['save'] => saveIn(text, prose)
    const attacks = take('attack', isAttack, 'melee, ranged, yes or no') ?? told('attack', isAttack)
    // A save beside an attack is against something further, such as poison, so it stays in the text.
    const save = attacks
      ? undefined
      : (take('save', readSave, 'a number to save with, such as Dexterity') ?? told('save', readSave))
    const effect =
      take('effect', ({ text }) => modifiersIn(text), 'an effect such as “+1d4 to saves”') ??
      modifiersIn(fields.map(foundryModifiers).join(''))
    const isFlagged = take('maintained', ({ text }) => !/^(?:n|0)$/i.test(text), '')
    const tag =
      take('tag', ({ text }) => capital(text.replaceAll('\n', ' ').slice(0, LIMITS.name).toWellFormed()), '') ?? ''
    const lasts = take('lasts', ({ text }) => lastsIn(text), 'a length such as “1 minute”') ?? ''
    const maintained =
      Boolean(isFlagged) ||
      fields.some(({ role, label, text }) => (role === 'lasts' || label === 'Properties') && /\bconc|\(c\)/i.test(text))
    // A field of damage may also say what kind, which no formula holds.
    const left = fields.filter(
      (field) =>
        !taken.has(field) || (field.role === 'damage' && field.data === undefined && /\p{L}{3}/u.test(field.text)),
    )
    const text = notesOf([
      ...left.flatMap((field) => (field.role === 'text' ? { ...field, label: TEXT } : [])),
      ...left.filter(({ role }) => role !== 'text'),
    ])
    return {
      id: newId(name),
      name,
      tier: tier ?? 1,
      tag,
      lasts: lasts || (maintained ? 'until broken' : ''),
      maintained,
      damage,
      healing,
      ...(attacks && { attack: ATTACK_BONUS }),
      ...(save && { save }),
      ...(effect && { effect }),
      text: fitted(text, LIMITS.text, 'Its text', problems),
    }
  }

  return { vocabulary, build }
}
