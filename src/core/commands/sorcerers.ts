import * as z from 'zod'
import { command, type Command } from '../action'
import { company, lookUp, nextOrder, sorcererIn, type Sorcerer } from '../campaign'
import type { CoreFact } from '../facts'
import * as field from '../fields'
import { gameOf, type Game } from '../game'
import { refuse } from '../refusal'
import { endTimer, timersOf } from '../timer'
import { plain, record, type Turn } from '../turn'
import { LIMITS } from '../words'

const role = z.enum(['player', 'npc'])
const portrait = z
  .string()
  .max(Math.ceil((LIMITS.imageBytes * 4) / 3), { error: `must be at most ${LIMITS.imageBytes / 1e6} MB`, abort: true })
  .regex(/^data:image\/(png|jpeg|webp);base64,[\w+/=]+$/, 'must be a PNG, JPEG or WebP image, as a data URL')

const newcomer = {
  type: z.literal('sorcerer.add'),
  id: field.id.optional(),
  name: field.name,
  role: role.default('player'),
  hidden: z.boolean().optional().describe('An NPC is hidden unless this says otherwise'),
  portrait: portrait.optional(),
}
type Newcomer = z.input<z.ZodObject<typeof newcomer>> & { system: string; sheet: unknown }

function keepImage(turn: Turn, image: string): string {
  const id = turn.newId()
  turn.images.set(id, image)
  return id
}

/** Its schema depends on which games there are. */
export function addSorcerer(games: readonly Game[]): Command<'sorcerer.add', Newcomer, { id: string }> {
  const label = 'Add a sorcerer'
  const forms = games.map((game) => z.strictObject({ ...newcomer, system: z.literal(game.id), sheet: game.form }))
  const schema = z.discriminatedUnion('system', forms as [(typeof forms)[number]]).describe(label)
  return {
    type: 'sorcerer.add',
    label,
    undoable: true,
    schema,
    run(turn, input) {
      const { id = turn.newId(), name, role, system, ...given } = field.checked(schema, input)
      const { sorcerers } = turn.campaign
      const holder = lookUp(sorcerers, id)
      if (holder) refuse('taken', `"id" names "${id}", which the journal knows as ${holder.name}. Choose another.`)
      if (company(turn.campaign).length >= LIMITS.sorcerers)
        refuse('limit', `A campaign seats at most ${LIMITS.sorcerers} sorcerers. Remove some first.`)
      const { sheet, ledger } = gameOf(turn, system).sheetFrom(turn, given.sheet, null)
      sorcerers[id] = {
        id,
        name,
        role,
        system,
        hidden: given.hidden ?? role === 'npc',
        seat: 'table',
        order: nextOrder(sorcerers),
        portrait: given.portrait ? keepImage(turn, given.portrait) : null,
        sheet,
      }
      record<CoreFact>(turn, { kind: 'sheet', sorcerer: id, ledger, fact: { type: 'sorcerer', change: 'joined' } })
      return { id }
    },
  }
}

function isGroup(value: unknown): value is Record<string, unknown> {
  return typeof value === 'object' && value !== null && !Array.isArray(value)
}

/** Fields left out stay as they were, within a group of fields too. A list is replaced whole. */
function overlaid(was: unknown, change: unknown): unknown {
  if (!isGroup(was) || !isGroup(change)) return change
  const changed = Object.entries(change).map(([key, value]) => [key, overlaid(lookUp(was, key), value)])
  return { ...was, ...Object.fromEntries(changed) }
}

/** "rank 3 → 4", "spent moon 9 → 5". */
function changesIn(was: unknown, is: unknown, words = ''): string[] {
  if (isGroup(was) && isGroup(is))
    return Object.keys(is).flatMap((key) =>
      changesIn(was[key], is[key], `${words} ${key.replace(/[A-Z]/g, (letter) => ` ${letter.toLowerCase()}`)}`.trim()),
    )
  if (JSON.stringify(was) === JSON.stringify(is)) return []
  const [from, to] = [was, is].map((value) => (value === '' ? 'none' : String(value)))
  return [typeof is === 'object' ? words : `${words} ${from} → ${to}`]
}

function editSheet(turn: Turn, sorcerer: Sorcerer, change: Record<string, unknown>): void {
  const game = gameOf(turn, sorcerer.system)
  const was = plain(game.formOf(sorcerer.sheet))
  const form = field.checked(game.form, overlaid(was, change), 'sheet')
  const changes = changesIn(was, form)
  if (changes.length === 0) return
  const { sheet, ledger } = game.sheetFrom(turn, form, plain(sorcerer.sheet))
  sorcerer.sheet = sheet
  const fact: CoreFact = { type: 'edited', changes }
  record(turn, { kind: 'sheet', sorcerer: sorcerer.id, visibility: 'gm', ledger, fact })
}

const edit = command(
  'sorcerer.edit',
  'Edit a sorcerer',
  {
    sorcerer: field.id,
    name: field.name.optional(),
    role: role.optional(),
    hidden: z.boolean().optional(),
    benched: z.boolean().optional(),
    portrait: portrait.nullable().optional(),
    sheet: z.record(z.string(), z.unknown()).optional().describe('Only the fields that change'),
  },
  (turn, change) => {
    const sorcerer = sorcererIn(turn.campaign, change.sorcerer)
    const revealed = sorcerer.hidden && change.hidden === false
    sorcerer.name = change.name ?? sorcerer.name
    sorcerer.role = change.role ?? sorcerer.role
    sorcerer.hidden = change.hidden ?? sorcerer.hidden
    if (change.benched && sorcerer.seat === 'table') gameOf(turn, sorcerer.system).sorcererLeft?.(turn, sorcerer)
    if (change.benched !== undefined) sorcerer.seat = change.benched ? 'bench' : 'table'
    if (change.portrait !== undefined) sorcerer.portrait = change.portrait && keepImage(turn, change.portrait)
    if (change.sheet) editSheet(turn, sorcerer, change.sheet)
    if (revealed)
      record<CoreFact>(turn, { kind: 'sheet', sorcerer: sorcerer.id, fact: { type: 'sorcerer', change: 'revealed' } })
  },
)

const move = command(
  'sorcerer.move',
  'Reorder the sorcerers',
  { sorcerer: field.id, position: field.whole(1, LIMITS.sorcerers) },
  ({ campaign }, { sorcerer: id, position }) => {
    const moved = sorcererIn(campaign, id)
    const seats = company(campaign)
    const orders = seats.map(({ order }) => order)
    const others = seats.filter((sorcerer) => sorcerer.id !== id)
    for (const [index, sorcerer] of others.toSpliced(position - 1, 0, moved).entries())
      sorcerer.order = orders[index] ?? sorcerer.order
  },
)

const remove = command('sorcerer.remove', 'Remove a sorcerer', { sorcerer: field.id }, (turn, { sorcerer: id }) => {
  const { campaign } = turn
  const sorcerer = sorcererIn(campaign, id)
  // A curse or a ward outlives its maker; what needs their attention does not.
  for (const timer of timersOf(turn, id))
    if (timer.hold === 'concentration' || timer.purpose === 'rite') endTimer(turn, timer, 'dropped')
  gameOf(turn, sorcerer.system).sorcererLeft?.(turn, sorcerer)
  for (const owed of Object.values(campaign.owed)) if (owed.sorcerer === id) delete campaign.owed[owed.id]
  record<CoreFact>(turn, { kind: 'sheet', sorcerer: id, fact: { type: 'sorcerer', change: 'left' } })
  sorcerer.seat = 'gone'
})

export const SORCERER_COMMANDS = [edit, move, remove]
