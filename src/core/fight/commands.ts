import * as z from 'zod'
import { allCharacters } from '../campaign/campaign'
import type { Character } from '../characters/character'
import { readLine } from '../characters/read-line'
import { nameOf } from '../characters/roster'
import { initiative } from '../dice/amount'
import * as field from '../fields'
import { command } from '../game/action'
import { warn, type Transaction } from '../game/game'
import { record } from '../journal/record'
import { playLineItem } from '../prep/play-line'
import { refuse } from '../refusal'
import { possessive, ROLES } from '../words'
import { combatantsOf, fightIn, isFitToJoin, notFighting } from './combatants'
import type { RoundFight, RoundPlace } from './fight'
import { endFight, joinFight, leaveFight } from './join-and-leave'
import { actingIn, isKnownPlace } from './order'
import { movePlaces, openRounds, roundPlaceIn, sharingWith, type Spot } from './placing'
import { advanceIfNobodyActs, nextTurn, stopCounting } from './rounds'
import { seenFighting } from './seen-ticks'
import { nextByTicks, openTicks } from './ticks'

const begin = command(
  'fight.begin',
  'Begin a fight',
  {
    by: z.enum(['rounds', 'ticks']).default('rounds'),
    sides: z.boolean().default(false).describe('Each side shares one turn'),
  },
  (tx, { by, sides }) => {
    if (tx.campaign.fight) refuse('invalid', 'There is a fight already. End it first, or have others join it.')
    if (by === 'ticks' && sides) refuse('invalid', '"sides" is for a fight by rounds. Leave it out.')
    if (by === 'ticks') return void openTicks(tx)
    stopCounting(tx)
    openRounds(tx).sides = sides
  },
)

const join = command(
  'fight.join',
  'Join the fight',
  {
    character: field.id,
    initiative: initiative
      .optional()
      .describe('A number or dice. Left out, they go last, or in d20 roll by their stat block'),
    with: field.id.optional().describe('Whose turn they share'),
    tick: field.whole(0, 100_000).optional().describe('By ticks, when they next act'),
    speed: field.whole(0, 100).optional().describe('By ticks, how many their usual action takes'),
  },
  (tx, { character, ...given }) => ({ initiative: joinFight(tx, character, given) }),
)

const byName = new Intl.Collator('en', { numeric: true })

const joinAll = command(
  'fight.join-all',
  'Everyone at the table joins the fight',
  {
    initiative: initiative
      .optional()
      .describe('Dice, rolled for each. Left out, each joins as with no initiative, in the order they are listed'),
  },
  (tx, given) => {
    const fighting = new Set(combatantsOf(tx.campaign))
    const waiting = allCharacters(tx.campaign).filter(({ id }) => !fighting.has(id) && isFitToJoin(tx.campaign, id))
    if (waiting.length === 0) refuse('invalid', 'Everyone at the table is in the fight already, or down.')
    // Sorted so that hidden characters cannot affect the order of the known ones.
    const rank = (one: Character): number => Number(one.hidden) * 2 + Number(!one.system)
    waiting.sort((a, b) => rank(a) - rank(b) || (a.system ? 0 : byName.compare(a.name, b.name)))
    joinFight(
      tx,
      waiting.map(({ id }) => id),
      given,
    )
  },
)

const addLine = command(
  'fight.add',
  'Add characters',
  {
    text: field.name.describe(
      '"4 guards 6" is a mob of four with 6 health each. With "init 12" they join the fight. A saved foe of that name is used',
    ),
    apart: z.boolean().default(false).describe('A row for each, in place of a mob'),
    role: z.enum(ROLES).default('npc'),
    hidden: z.boolean().optional().describe('A new NPC is hidden unless this says otherwise'),
    side: field.line.optional(),
    join: z.boolean().default(false).describe('Those with no initiative join the fight too'),
  },
  (tx, { text, join: joining, ...options }) => {
    const added = readLine(text).map((item) => playLineItem(tx, item, options))
    const ids = added.flatMap((one) => one.ids)
    if (joining) joinFight(tx, ids, {})
    return { ids, echo: added.map(({ echo }) => echo).join('; ') }
  },
)

const next = command('fight.next', 'Next turn', {}, (tx) =>
  fightIn(tx.campaign).by === 'ticks' ? nextByTicks(tx) : nextTurn(tx),
)

function roundsOnly(tx: Transaction): RoundFight {
  fightIn(tx.campaign)
  return openRounds(tx)
}

const beside = {
  before: field.id.nullable().optional(),
  after: field.id.optional(),
}

/** Reads a command's `before`, `after` or `with`. Returns the spot, and the combatant that it refers to. */
function spotFrom({ campaign }: Transaction, given: Record<string, string | null | undefined>): [Spot, RoundPlace?] {
  const [named, other] = Object.entries(given).filter((pair): pair is [string, string] => Boolean(pair[1]))
  if (named && other) refuse('invalid', `"${named[0]}" and "${other[0]}" each give a place. Leave one out.`)
  if (!named) return [null]
  const place = roundPlaceIn(campaign, named[1], named[0])
  return [{ [named[0]]: place } as Spot, place]
}

const move = command(
  'fight.move',
  'Move in the order',
  {
    character: field.id.describe('With no place given, they go last'),
    ...beside,
    with: field.id.optional().describe('Whose turn they share'),
    together: z.boolean().default(false).describe('All who share their turn go too'),
  },
  (tx, { character, together, ...given }) => {
    const { sides } = roundsOnly(tx)
    const place = roundPlaceIn(tx.campaign, character)
    const [spot, other] = spotFrom(tx, given)
    const sharing = sharingWith(tx.campaign, place)
    // Moving a hidden character must not move the known members of their side.
    const leads = isKnownPlace(tx.campaign, place) || !sharing.some((one) => isKnownPlace(tx.campaign, one))
    const whole = (together || (sides && leads)) && !(other && sharing.includes(other))
    movePlaces(tx, whole ? sharing : [place], spot)
  },
)

const delay = command(
  'fight.delay',
  'Delay a turn',
  {
    character: field.id.optional().describe('Only this one of those who are acting'),
    after: field.id.optional().describe('Left out, they go last'),
  },
  (tx, { character, after }) => {
    const { campaign } = tx
    const { sides } = roundsOnly(tx)
    const named = character ? roundPlaceIn(campaign, character) : undefined
    const acting = actingIn(campaign)
    const [first] = acting
    if (named && !acting.includes(named))
      refuse('invalid', `It is not ${possessive(nameOf(campaign, named.id))} turn. Move them in the order instead.`)
    if (!first) refuse('invalid', 'It is nobody’s turn, so there is none to delay.')
    const delaying = named && !sides ? [named] : acting
    movePlaces(tx, sides ? sharingWith(campaign, named ?? first) : delaying, spotFrom(tx, { after })[0])
    for (const place of delaying) place.state = 'delayed'
    advanceIfNobodyActs(tx)
    if (delaying.some(({ state }) => state === 'acting'))
      warn(tx, 'Nobody is left to act before them, so it is still their turn.')
  },
)

const bySides = command('fight.sides', 'Act by sides, or one by one', { sides: z.boolean() }, (tx, { sides }) => {
  const fight = roundsOnly(tx)
  fight.sides = sides
  if (sides) for (const place of fight.combatants) place.shares = null
})

const leave = command('fight.leave', 'Leave the fight', { character: field.id }, (tx, { character }) => {
  if (!combatantsOf(tx.campaign).includes(character)) notFighting(character, 'character')
  const visibility = seenFighting(tx).has(character) ? 'public' : 'gm'
  record(tx, { kind: 'fight', character, visibility, fact: { type: 'fight-left' } })
  leaveFight(tx, character)
})

const end = command('fight.end', 'End the fight', {}, (tx) => {
  fightIn(tx.campaign)
  endFight(tx)
})

export const FIGHT_COMMANDS = [begin, join, joinAll, addLine, next, move, delay, bySides, leave, end]
