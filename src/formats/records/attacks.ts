// An attack is a name, a bonus and damage: in a line of prose, in a short form, or as fields.
import type { Attack } from '../../core/characters/stats'
import { readPhrase } from '../../core/dice/phrase'
import { refusalOf } from '../../core/refusal'
import { capital, present } from '../../core/words'
import { descriptionOf, partsOf, wordsOf } from './data'
import { dig, MAX_VALUE, wholeIn } from './record'

const DIE = String.raw`\d*[dw]\d+[hlbm]?`
export const DICE = String.raw`${DIE}(?: ?[-−–+] ?(?:${DIE}|\d+(?![\d,]* ?\p{L}*(?:ft|feet))))*(?: ?[x×*] ?\d+)?(?![\p{L}\d])`
const BONUS = String.raw`[-−–+] ?\d{1,3}`

/** Dice as Cresset writes them, or a number. Barbarians of Lemuria's French `d6B` and `d6M` are `d6H` and `d6L`. */
export function amountIn(typed: string): number | string | undefined {
  if (typed.length > MAX_VALUE) return undefined
  const text = typed.replace(/(?<=d\d+)b/gi, 'H').replace(/(?<=d\d+)m/gi, 'L')
  if (/^[-+]?\d+$/.test(text)) return Number(text)
  let dice: string | undefined
  refusalOf(() => (dice = readPhrase(text).text))
  return dice
}

const PROSE = new RegExp(
  String.raw`^(?<name>[^.:]{1,80})[.:].{0,80}?(?:(?<bonus>${BONUS}) to hit(?! with)|attack roll: ?(?<roll>${BONUS}))(?<rest>.*)`,
  'isu',
)
const HARM = String.raw`(?:\d+ ?\((${DICE})\)|(${DICE})|(\d+)(?= (?:\p{L}+ )?damage))`
const FIRST_HARM = new RegExp(HARM, 'iu')
const MORE_HARM = new RegExp(String.raw`\bplus ${HARM}`, 'giu')

/** "Spear. Melee Weapon Attack: +3 to hit, reach 5 ft. Hit: 4 (1d6 + 1) piercing damage plus 3 (1d6) fire damage." */
function proseAttack(line: string): Attack | undefined {
  const { name, roll = '', bonus = roll, rest = '' } = PROSE.exec(line.slice(0, MAX_VALUE))?.groups ?? {}
  if (!name) return undefined
  // What a failed save or a later turn brings is not the blow's own damage.
  const [blow = ''] = rest.replace(/^.*?\bhit:/is, '').split(/(?<!\bft)\.\s|\bsaving throw|\band the target|\bDC \d/i)
  const harms = [FIRST_HARM.exec(blow) ?? [], ...blow.matchAll(MORE_HARM)].flatMap(
    ([, ...forms]) => forms.find(Boolean) ?? [],
  )
  return { name: name.trim(), bonus: wholeIn(bonus) ?? 0, damage: amountIn(harms.join('+')) }
}

const NAME = String.raw`(?:\d+ ?[x×]? )?(?<name>\p{L}[\p{L}'’ -]{0,40}?(?: \([^()\d]{1,20}\))?)`
const SHORT = new RegExp(
  String.raw`^(?:${NAME}[ :.,]+)??\(?(?:(?<bonus>${BONUS})(?![\dd])(?: to hit)?[ ,;:/(]*)?(?:(?:for|damage|dmg):? )?` +
    String.raw`(?:(?<damage>${DICE}|(?<=[,(] ?)\d+\b(?! \p{L}))(?: damage| dmg)?(?<more>,[^()]{1,30}(?=\)))?\)?|(?<=[-−–+] ?\d+\)?)(?=[;,]|$))`,
  'iu',
)

/**
 * The attacks in a line, and whether they say all that it does. Among `prose`, words before dice are an attack only with
 * a bonus or as the whole line.
 */
export function attacksIn(line: string, prose: boolean): { attacks: Attack[]; isWhole: boolean } {
  const long = proseAttack(line)
  if (long || line.length > MAX_VALUE) return { attacks: long ? [long] : [], isWhole: false }
  const attacks: Attack[] = []
  let [rest, isWhole] = [line, true]
  for (let found; rest && (found = SHORT.exec(rest));) {
    const { name = 'Attack', bonus, damage, more } = found.groups ?? {}
    rest = rest.slice(found[0].length).replace(/^[\s,;./]*(?:(?:or|and) )?/, '')
    if (
      !found[0] ||
      (prose && (!damage || name.split(' ').length > 3 || (!bonus && (rest || !found[0].endsWith(')')))))
    )
      return { attacks, isWhole: false }
    attacks.push({ name: capital(name), bonus: wholeIn(bonus ?? '') ?? 0, damage: amountIn(damage ?? '') })
    isWhole &&= !more && !/^\d/.test(found[0].replace(/^\d*d\d/i, ''))
  }
  return { attacks, isWhole: isWhole && !rest }
}

/** A weapon of Foundry's Barbarians of Lemuria system, whose bonus and damage may draw on its bearer's numbers. */
function lemurianAttack(name: string, weapon: unknown, numberOf: (label: string) => number): Attack {
  const words = (key: string): string => wordsOf(dig(weapon, key))
  const figure = (key: string): number => wholeIn(words(key)) ?? 0
  const own = dig(weapon, 'onlymodifier') ? 0 : numberOf(words('attackAttribute')) + numberOf(words('attackAptitude'))
  const [added, times] = [figure('damageModifiers'), figure('damageMultiplier')]
  const sum = words('damage') + (added ? `${added > 0 ? '+' : ''}${added}` : '')
  const product = times > 1 ? `${added ? `(${sum})` : sum}×${times}` : sum
  const strength = words('damageAttribute')
  const extra = Math.floor(numberOf(strength.replace('half-', '')) / (strength.startsWith('half-') ? 2 : 1))
  return {
    name,
    bonus: own + figure('attackModifiers'),
    damage: amountIn(product + (extra ? `${extra > 0 ? '+' : ''}${extra}` : '')),
  }
}

/** The attack that an item of a JSON or YAML list is, if it is one. */
export function attackOf(item: unknown, numberOf: (label: string) => number): Attack | undefined {
  const name = wordsOf(dig(item, 'name')) || 'Attack'
  const properties = dig(partsOf(item), 'properties')
  if (dig(properties, 'weapon') && dig(properties, 'attackAttribute')) return lemurianAttack(name, properties, numberOf)
  const description = descriptionOf(item)
  const told = proseAttack(`Attack. ${description}`) ?? attacksIn(description, true).attacks[0]
  if (told) return { ...told, name }
  const first = (...keys: string[]): unknown => keys.map((key) => dig(item, key)).find((value) => value !== undefined)
  const bonus = wholeIn(wordsOf(first('attack_bonus', 'attackBonus', 'to_hit', 'toHit', 'bonus')))
  const parts = [first('damage', 'damage_dice')]
    .flat()
    .map((part) => wordsOf(dig(part, 'damage_dice') ?? dig(part, 'dice') ?? part))
  const damage = amountIn(
    present(...parts, wordsOf(dig(item, 'damage_bonus')))
      .join('+')
      .replaceAll('+-', '-'),
  )
  // Some collections give every action a bonus of 0, and a breath has damage but is no attack.
  const isAttack = description ? Boolean(bonus) : bonus !== undefined || damage !== undefined
  return isAttack ? { name, bonus: bonus ?? 0, damage } : undefined
}
