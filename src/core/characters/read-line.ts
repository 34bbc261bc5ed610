// Adding in one line: "4 guards 6 AC 15", "Ogre 4d8+1 init d20", "Brann 12 @9; wolf 7".
import { checkAmount, rollNumber } from '../dice/amount'
import { refuse } from '../refusal'
import { LIMITS } from '../words'

export interface LineItem {
  count: number | null
  name: string
  /** The health of each one. */
  health: string | null
  initiative: string | null
  /** For their stat block. */
  numbers: Record<string, number | string>
}

const AMOUNT = String.raw`[-−+]?(?:\d|[dw][\d%])[^\s@]*`
const ITEM = new RegExp(
  String.raw`^(?:(?<count>\d+)(?: ?[x×])? )?(?:["“](?<quoted>[^"“”]+)["”]|(?<name>\p{L}[^\d@"“”]*?))` +
    String.raw`(?: [x×] ?(?<times>\d+))?(?: (?:hp:? ?)?(?<health>${AMOUNT}?)(?: ?hp)?)?` +
    String.raw`(?:(?: ?@| init(?:iative)?:?) ?(?<initiative>${AMOUNT}))?$`,
  'iu',
)

/** Only what a roll against them needs. Any other word may be part of a name, as in "Animated Armor 33". */
const NUMBERS: Record<string, string> = { a: 'AC', d: 'Defense', p: 'Protection' }
const LABEL = 'ac|def(?:en[sc]e)?|prot(?:ection)?'
const QUOTED = '["“][^"“”]*["”]'
const NUMBER = new RegExp(String.raw`${QUOTED}| (${LABEL}):? ?(${AMOUNT})`, 'giu')
/** The comma of "Ghoul: HP 8, AC 12" starts no other item. */
const INNER_COMMA = new RegExp(String.raw`[,:] ?(?=(?:${LABEL}|hp|init(?:iative)?):? ?${AMOUNT})`, 'giu')

function readItem(typed: string): LineItem {
  const numbers: LineItem['numbers'] = {}
  const tight = typed
    .replace(/(?<=[\d%]) ?([-−+]) ?(?=\d|d\d)/gi, '$1')
    .replace(NUMBER, (whole, label: string | undefined, amount: string) => {
      const name = NUMBERS[label?.charAt(0).toLowerCase() ?? '']
      if (!name) return whole
      if (name in numbers) refuse('invalid', `"text" gives ${name} twice in “${typed}”.`)
      checkAmount(amount, 'text', rollNumber)
      const figure = Number(amount.replace('−', '-'))
      numbers[name] = Number.isNaN(figure) ? amount : figure
      return ''
    })
  const { count, times, quoted, name = quoted, health = null, initiative = null } = ITEM.exec(tight)?.groups ?? {}
  if (!name?.trim() || (count && times) || (!quoted && / (hp|ac|init|initiative|[x×])$/i.test(name)))
    refuse(
      'invalid',
      `"text" has “${typed}”, which Cresset cannot read. Give how many, a name, health and initiative, as in ` +
        '4 guards 6 AC 15 init 12. Only the name is needed. Put a name with digits in quotes.',
    )
  const many = Number(count ?? times ?? 1)
  if (many < 1 || many > LIMITS.mob) refuse('limit', `"text" must count from 1 to ${LIMITS.mob} of ${name}.`)
  if (health) checkAmount(health, 'text')
  if (health && Number(health) === 0) refuse('invalid', `"text" must give ${name} a health from 1, or none.`)
  if (initiative) checkAmount(initiative, 'text', rollNumber)
  return { count: (count ?? times) ? many : null, name: name.trim(), health, initiative, numbers }
}

/** Parses items separated by commas or semicolons. Refuses the whole line if any part cannot be read. */
export function readLine(text: string): LineItem[] {
  const items = (text.replace(INNER_COMMA, ' ').match(/(?:["“][^"“”]*["”]|,(?=\d)|[^,;])+/g) ?? [])
    .map((item) => item.trim())
    .filter(Boolean)
  return items.length > 0 ? items.map(readItem) : refuse('invalid', '"text" names nobody. Type such as 4 guards 6.')
}
