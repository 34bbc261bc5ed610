import { notify } from '../dialogs/notices.svelte'
import { send } from '../host.svelte'

/** A capital D needs a count, since "D4" is more often a room. */
const GROUP = String.raw`(?:\d{1,3}[dD]|d)(?:\d{1,4}|%|F)(?:[HL]|[kd][hl]\d?)?`
const ENDS = String.raw`(?!(?!x\d)[\p{L}\p{N}])`

/** Finds dice in prose, with what is added to them: "11d10 + 33". */
export const DICE = new RegExp(
  String.raw`(?<![\p{L}\p{N}])(${GROUP}${ENDS}(?: ?[-+−–×x*] ?(?:${GROUP}|\d+(?:,\d{3})*)${ENDS})*)`,
  'u',
)

export const ROLL_HINT = 'Click to roll it for yourself, or Shift+click for the players to see'

export async function rollDice(dice: string, { shiftKey }: MouseEvent, label = ''): Promise<void> {
  const formula = dice.replaceAll(',', '')
  tellRoll(await send({ type: 'journal.roll', formula, label, visibility: shiftKey ? 'public' : 'gm' }))
}

export function tellRoll(done: { told: { story: string; details: string[] }[] } | null): void {
  const [line] = done?.told ?? []
  if (line) notify([line.story, ...line.details].join(' '))
}
