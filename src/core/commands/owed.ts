import { command } from '../action'
import { sorcererIn } from '../campaign'
import type { CoreFact } from '../facts'
import * as field from '../fields'
import { record, settle } from '../turn'

const waive = command('owed.waive', 'Waive what is owed', { owed: field.id }, (turn, { owed: id }) => {
  const { sorcerer, label, required } = settle(turn, id)
  const fact: CoreFact = { type: 'bookkeeping', text: `${sorcererIn(turn.campaign, sorcerer).name}: ${label} waived.` }
  if (required) record(turn, { kind: 'consequence', sorcerer, visibility: 'gm', fact })
})

const waiveOptional = command('owed.waive-optional', 'Waive all that the rules only offer', {}, (turn) => {
  for (const { id, required } of Object.values(turn.campaign.owed)) if (!required) settle(turn, id)
})

export const OWED_COMMANDS = [waive, waiveOptional]
