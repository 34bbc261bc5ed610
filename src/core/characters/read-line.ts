// Adding in one line: "4 guards 6", "Ogre 4d8+1 init d20", "Brann 12 @9; wolf 7".
import { checkAmount, rollNumber } from '../dice/amount'
import { refuse } from '../refusal'
import { LIMITS } from '../words'

export interface LineItem {
  count: number
  name: string
  /** The health of each one. */
  health: string | null
  initiative: string | null
}

const AMOUNT = String.raw`[-−+]?(?:\d|[dw][\d%])[^\s@]*`
const ITEM = new RegExp(
  String.raw`^(?:(?<count>\d+)(?: ?[x×])? )?(?:["“](?<quoted>[^"“”]+)["”]|(?<name>\p{L}[^\d@"“”]*?))` +
    String.raw`(?: [x×] ?(?<times>\d+))?(?: (?:hp:? ?)?(?<health>${AMOUNT}?)(?: ?hp)?)?` +
    String.raw`(?:(?: ?@| init(?:iative)?:?) ?(?<initiative>${AMOUNT}))?$`,
  'iu',
)

function readItem(typed: string): LineItem {
  const tight = typed.replace(/(?<=[\d%]) ?([-−+]) ?(?=\d|d\d)/gi, '$1')
  const { count, times, quoted, name = quoted, health = null, initiative = null } = ITEM.exec(tight)?.groups ?? {}
  if (!name?.trim() || (count && times) || (!quoted && / (hp|init|initiative|[x×])$/i.test(name)))
    refuse(
      'invalid',
      `"text" has “${typed}”, which Cresset cannot read. Give how many, a name, health and initiative, as in ` +
        '4 guards 6 init 12. Only the name is needed. Put a name with digits in quotes.',
    )
  const many = Number(count ?? times ?? 1)
  if (many < 1 || many > LIMITS.mob) refuse('limit', `"text" must count from 1 to ${LIMITS.mob} of ${name}.`)
  if (health) checkAmount(health, 'text')
  if (health && Number(health) === 0) refuse('invalid', `"text" must give ${name} a health from 1, or none.`)
  if (initiative) checkAmount(initiative, 'text', rollNumber)
  return { count: many, name: name.trim(), health, initiative }
}

/** Parses items separated by commas or semicolons. Refuses the whole line if any part cannot be read. */
export function readLine(text: string): LineItem[] {
  const items = (text.match(/(?:["“][^"“”]*["”]|,(?=\d)|[^,;])+/g) ?? []).map((item) => item.trim()).filter(Boolean)
  return items.length > 0 ? items.map(readItem) : refuse('invalid', '"text" names nobody. Type such as 4 guards 6.')
}
