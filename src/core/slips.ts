import { company, type Campaign } from './campaign'
import type { Entry } from './entry'
import type { World } from './game'
import { tell } from './telling'
import { playerTimer } from './views/timers'

/** Warnings for each hidden sorcerer whose name a command has just put before the players. */
export function slipsIn(world: World, before: Campaign, entries: Entry[]): string[] {
  const { campaign } = world
  const everyone = company(campaign)
  const hidden = everyone.filter((sorcerer) => sorcerer.hidden)
  if (hidden.length === 0) return []

  const fresh = <Item>(now: Record<string, Item>, was: Record<string, Item>): Item[] =>
    now === was ? [] : Object.keys(now).flatMap((id) => (now[id] && now[id] !== was[id] ? [now[id]] : []))
  const { stakes } = campaign.stage
  const said = [
    ...entries.flatMap((entry) => {
      const words = tell(world, entry, 'players')
      return words ? [words.story, ...words.details] : []
    }),
    ...fresh(campaign.timers, before.timers).map((timer) => playerTimer(campaign, timer)?.title),
    ...fresh(campaign.sessions, before.sessions).map((session) => session.name),
    ...(stakes && stakes !== before.stage.stakes ? [stakes.title, ...stakes.lines] : []),
    campaign.settings.name !== before.settings.name ? campaign.settings.name : '',
  ].join('\n')
  if (!said.trim()) return []

  const known = everyone.filter((sorcerer) => !sorcerer.hidden).map(({ name }) => name)
  return hidden
    .filter(({ name }) => callings(name).some((word) => holds(said, word) && !known.some((one) => holds(one, word))))
    .map(({ name }) => `Players can read this, and it names ${name}, who is hidden.`)
}

/** "Suvarna the Patient" is also given away by "Suvarna". */
function callings(name: string): string[] {
  const first = name.split(' ').find((word) => !/^(the|an?|old|lord|lady)$/i.test(word))
  return first && first.length > 2 && /^\p{Lu}\S*$/u.test(first) ? [name, first] : [name]
}

const SPACED_LETTER = /[\p{Script=Latin}\p{Script=Cyrillic}\p{Script=Greek}]/u

function holds(text: string, word: string): boolean {
  const [within, sought] = [text.toLowerCase(), word.toLowerCase()]
  for (let at = within.indexOf(sought); at >= 0; at = within.indexOf(sought, at + 1))
    if (!SPACED_LETTER.test(within.charAt(at - 1) + within.charAt(at + sought.length))) return true
  return false
}
