import * as z from 'zod'
import { keepBlob } from '../campaign/blobs'
import { allSorcerers, characterIn, sorcererIn } from '../campaign/campaign'
import * as field from '../fields'
import { leaveFight } from '../fight/join-and-leave'
import { command } from '../game/action'
import { gameOf, type Command, type Game, type Transaction } from '../game/game'
import { HEALTH, isDown } from '../gauges/health'
import { commonGauges, levelWords, noteSetByHand } from '../gauges/ledger'
import { record, recordBookkeeping } from '../journal/record'
import { dropMaintained } from '../timers/concentration'
import { endTimer, timersOf } from '../timers/running'
import { LIMITS, ROLES } from '../words'
import type { Character } from './character'
import { editSheet } from './edit-sheet'
import { addCharacter, settleBase, type Newcomer } from './roster'
import { statsToStore } from './stat-block'
import { stats } from './stats'

const maxHealth = field.whole(1, 1_000_000)

const health = z
  .union([maxHealth, z.strictObject({ current: field.whole(-1_000_000, 1_000_000), max: maxHealth }), z.null()], {
    error: 'must be a whole number from 1, or such as {"current":3,"max":12}',
  })
  .describe('A number is their most. Null is for one whose health is not counted')

/** The fields that any character has, with or without a sheet. */
const traits = z
  .strictObject({
    name: field.name,
    aliases: z.array(field.name).max(20).describe('Other names, which are as secret as their own'),
    knownAs: field.line.describe('What players call them, in place of their name'),
    role: z.enum(ROLES),
    hidden: z.boolean().describe('A new NPC is hidden unless this says otherwise'),
    side: field.line,
    health,
    healthShown: z.boolean().describe('Players are told how they fare, in a word'),
    count: field.whole(1, LIMITS.mob).describe('Above 1 they are a mob, and a number for "health" is that of each'),
    stats: stats.describe('Their stat block, whole'),
    notes: z.string().trim().max(LIMITS.text).describe('For the GM alone'),
    portrait: field.image(LIMITS.portraitBytes).nullable(),
  })
  .partial()

type Traits = z.output<typeof traits>

/** A new maximum keeps the damage already taken. */
function healthFrom(given: z.output<typeof health>, was: Character['health'], count: number): Character['health'] {
  if (typeof given !== 'number') return given && { ...was, current: Math.min(given.current, given.max), max: given.max }
  const max = Math.ceil(given * count)
  return { ...was, current: max - (was ? was.max - was.current : 0), max }
}

function fieldsToStore(
  tx: Transaction,
  { portrait: image, health: given, ...rest }: Traits,
  was?: Character,
): Partial<Newcomer> {
  const count = rest.count ?? was?.count ?? 1
  const each = was?.health && count !== was.count ? was.health.max / was.count : undefined
  const most = given === undefined ? each : given
  return {
    ...rest,
    ...(image !== undefined && { portrait: image && keepBlob(tx, image, was?.portrait) }),
    ...(most !== undefined && { health: healthFrom(most, was?.health ?? null, count) }),
  }
}

function announce(tx: Transaction, character: string, change: 'joined' | 'left' | 'revealed'): void {
  record(tx, { kind: 'sheet', character, fact: { type: 'character', change } })
}

const newcomer = {
  id: field.id.optional(),
  ...traits.shape,
  name: field.name,
  benched: z.boolean().optional().describe('They are only prepared, and wait offstage'),
}

function join(tx: Transaction, given: Newcomer, benched = false): { id: string } {
  const { id } = addCharacter(tx, { ...given, presence: benched ? 'bench' : 'table' })
  if (benched) recordBookkeeping(tx, { character: id }, 'is prepared, and waits offstage.')
  else announce(tx, id, 'joined')
  return { id }
}

const add = command(
  'character.add',
  'Add a character',
  { ...newcomer, role: z.enum(ROLES).default('npc') },
  (tx, { id, benched, ...given }) => join(tx, { ...fieldsToStore(tx, given), id, name: given.name }, benched),
)

const newSorcerer = { type: z.literal('sorcerer.add'), ...newcomer, role: z.enum(ROLES).default('player') }

type NewSorcerer = z.input<z.ZodObject<typeof newSorcerer>> & { system: string; sheet: unknown }

/** Its schema depends on which games there are. */
export function addSorcerer(games: readonly Game[]): Command<'sorcerer.add', NewSorcerer, { id: string }> {
  const label = 'Add a sorcerer'
  const forms = games.map((game) => z.strictObject({ ...newSorcerer, system: z.literal(game.id), sheet: game.form }))
  const schema = z.discriminatedUnion('system', forms as [(typeof forms)[number]]).describe(label)
  return {
    type: 'sorcerer.add',
    label,
    undoable: true,
    schema,
    run(tx, input) {
      const { type, id = tx.newId(), system, sheet: form, benched, ...given } = field.checked(schema, input)
      const sheet = gameOf(tx, system).sheetFrom(tx, form, null)
      return join(tx, { ...fieldsToStore(tx, given), id, name: given.name, system, sheet }, benched)
    },
  }
}

const changes = {
  ...traits.shape,
  benched: z.boolean().optional(),
}

export function changeCharacter(
  tx: Transaction,
  one: Character,
  { benched, stats: block, ...given }: Traits & { benched?: boolean },
): void {
  const hiddenChanged = given.hidden === !one.hidden
  if (benched) leaveFight(tx, one.id)
  Object.assign(one, fieldsToStore(tx, given, one))
  if (block) one.stats = statsToStore(tx, block, one)
  settleBase(tx, one)
  const set = noteSetByHand(tx, one, commonGauges)
  if (set.length > 0) {
    const words = set.map((gauge) => `${gauge.name} is set to ${levelWords(gauge)}`)
    const { id } = recordBookkeeping(tx, { character: one.id }, `’s ${words.join(', and their ')}.`)
    if (set.some(({ key }) => key === HEALTH) && isDown(one)) dropMaintained(tx, one.id, id)
  }
  // Editing a character who was only mentioned puts them on the bench.
  if (benched !== undefined || one.presence === 'mentioned') one.presence = benched === false ? 'table' : 'bench'
  if (hiddenChanged && !one.hidden) announce(tx, one.id, 'revealed')
}

export const editCharacter = command(
  'character.edit',
  'Edit a character',
  { character: field.id, ...changes },
  (tx, { character, ...given }) => changeCharacter(tx, characterIn(tx.campaign, character), given),
)

const editSorcerer = command(
  'sorcerer.edit',
  'Edit a sorcerer',
  {
    sorcerer: field.id,
    ...changes,
    sheet: z.record(z.string(), z.unknown()).optional().describe('Only the fields that change'),
  },
  (tx, { sorcerer: id, sheet, ...given }) => {
    const sorcerer = sorcererIn(tx.campaign, id)
    if (sheet) editSheet(tx, sorcerer, sheet)
    changeCharacter(tx, sorcerer, given)
  },
)

const move = command(
  'sorcerer.move',
  'Reorder the sorcerers',
  { sorcerer: field.id, position: field.whole(1, LIMITS.sorcerers) },
  ({ campaign }, { sorcerer: id, position }) => {
    const moved = sorcererIn(campaign, id)
    const sorcerers = allSorcerers(campaign)
    const orders = sorcerers.map(({ order }) => order)
    const others = sorcerers.filter((sorcerer) => sorcerer.id !== id)
    for (const [index, sorcerer] of others.toSpliced(position - 1, 0, moved).entries())
      sorcerer.order = orders[index] ?? sorcerer.order
  },
)

function removeCharacter(tx: Transaction, one: Character): void {
  // Most timers outlive their maker, but not those that need the maker's attention.
  for (const timer of timersOf(tx, one.id))
    if (timer.hold === 'concentration' || timer.purpose === 'rite') endTimer(tx, timer, 'dropped')
  for (const { id } of tx.history.owed({ sorcerer: one.id })) tx.owed.set(id, null)
  if (one.presence !== 'mentioned') announce(tx, one.id, 'left')
  one.presence = 'gone'
  // Remove conditions that affect this character alone.
  for (const { id, on, targeted, system } of Object.values(tx.campaign.timers))
    if (targeted && !system && on.every((bearer) => bearer === one.id)) delete tx.campaign.timers[id]
  leaveFight(tx, one.id)
}

const remove = command('character.remove', 'Remove a character', { character: field.id }, (tx, { character }) =>
  removeCharacter(tx, characterIn(tx.campaign, character)),
)

const removeSorcerer = command('sorcerer.remove', 'Remove a sorcerer', { sorcerer: field.id }, (tx, { sorcerer }) =>
  removeCharacter(tx, sorcererIn(tx.campaign, sorcerer)),
)

export const CHARACTER_COMMANDS = [add, editCharacter, remove, editSorcerer, move, removeSorcerer]
