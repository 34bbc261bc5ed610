import { diceIn } from './dice'

/** The name and dice given by the text above a table. */
export interface Title {
  name: string | undefined
  dice: string | undefined
}

export const UNTITLED: Title = { name: undefined, dice: undefined }

const MAX_TITLE = 120
// "Source: page 4" is about a table, but is not its title.
const METADATA = /^(?:source|author|date|created|exported|generated|updated|version|notes?|page)\b[^:]{0,12}[:,]/i
const SAYS_NOTHING =
  /^(?:(?:rolls?|dice|die|results?|text|description|entry|outcome|effect|name|value|range)\b[ /—]*)*$/i

/** "d66 Ritual Costs", "Omens (1d6)" or "dice: 2d6". */
export function titleOf(words: string): Title {
  if (words.length > MAX_TITLE || METADATA.test(words)) return UNTITLED
  const named = diceIn(words)
  let name = words
  if (named && /^[([]?$|^(?:roll|dice):? $/i.test(named.before)) name = named.after.replace(/^[\s)\]:|,.–—-]+/, '')
  else if (named && /^[)\]:]*$/.test(named.after)) name = named.before.replace(/(?:[([]roll)?[\s([:,–—-]+$/i, '')
  name = name.replace(/:$/, '').trim()
  return { name: SAYS_NOTHING.test(name) ? undefined : name, dice: named?.dice }
}

/** A line just above a table: its title, or a sentence, which may still say what to roll. */
function leadOf(words: string): Title {
  const isSentence = words.length > 80 || /[^.]\.$|\broll (?:an? |on |once |\d*d\d)/i.test(words)
  if (!isSentence || diceIn(words)?.before === '') return titleOf(words)
  return { name: undefined, dice: diceIn(/\broll (?:an? |on )?(\S+)(?! times|\S)/i.exec(words)?.[1] ?? '')?.dice }
}

/** The title in the lines above a table: from their last paragraph, or else the line before that. */
export function titleIn(lead: { cells: string[]; afterBlank: boolean }[]): Title {
  const start = Math.max(
    lead.findLastIndex(({ afterBlank }) => afterBlank),
    lead.length - 5,
    0,
  )
  const [near, far] = [lead.slice(start), lead.slice(0, start).slice(-1)]
  return bestOf(...[...near, ...far].map(({ cells }) => leadOf(cells.filter(Boolean).join(', '))))
}

/** The first name and the first dice among titles, best first. */
export function bestOf(...titles: Title[]): Title {
  return { name: titles.find(({ name }) => name)?.name, dice: titles.find(({ dice }) => dice)?.dice }
}
