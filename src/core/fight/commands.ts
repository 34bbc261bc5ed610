import * as z from 'zod'
import { everyone } from '../campaign/campaign'
import { muster } from '../characters/add-copies'
import type { Character } from '../characters/character'
import { readLine } from '../characters/read-line'
import { nameOf } from '../characters/roster'
import { initiative } from '../dice/amount'
import * as field from '../fields'
import { command } from '../game/action'
import { warn, type Turn } from '../game/game'
import { record } from '../journal/record'
import { refuse } from '../refusal'
import { dotted, ROLES } from '../words'
import { combatantsOf, fightIn, notFighting } from './combatants'
import type { RoundFight, RoundPlace } from './fight'
import { endFight, joinFight, leaveFight } from './join-and-leave'
import { actingIn, isSeen } from './order'
import { movePlaces, openRounds, roundPlaceIn, sharingWith, type Spot } from './placing'
import { fillVacancy, nextTurn, stopCounting } from './rounds'
import { nextByTicks, openTicks } from './ticks'

const begin = command(
  'fight.begin',
  'Begin a fight',
  {
    by: z.enum(['rounds', 'ticks']).default('rounds'),
    sides: z.boolean().default(false).describe('Each side shares one turn'),
  },
  (turn, { by, sides }) => {
    if (turn.campaign.fight) refuse('invalid', 'There is a fight already. End it first, or have others join it.')
    if (by === 'ticks' && sides) refuse('invalid', '"sides" is for a fight by rounds. Leave it out.')
    if (by === 'ticks') return void openTicks(turn)
    stopCounting(turn)
    openRounds(turn).sides = sides
  },
)

const join = command(
  'fight.join',
  'Join the fight',
  {
    character: field.id,
    initiative: initiative.optional().describe('A number or dice. Left out, they go last'),
    with: field.id.optional().describe('Whose turn they share'),
    tick: field.whole(0, 100_000).optional().describe('By ticks, when they next act'),
    speed: field.whole(0, 100).optional().describe('By ticks, how many their usual action takes'),
  },
  (turn, { character, ...given }) => ({ initiative: joinFight(turn, character, given) }),
)

const joinAll = command(
  'fight.join-all',
  'Everyone at the table joins the fight',
  {
    initiative: initiative.optional().describe('Dice, rolled for each. Left out, they go in the order they are listed'),
  },
  (turn, given) => {
    const fighting = new Set(combatantsOf(turn.campaign))
    const waiting = everyone(turn.campaign).filter(({ id, presence }) => presence === 'table' && !fighting.has(id))
    if (waiting.length === 0) refuse('invalid', 'Everyone at the table is in the fight already.')
    // In an order that no secret can have changed.
    const rank = (one: Character): number => Number(one.hidden) * 2 + Number(!one.system)
    waiting.sort((a, b) => rank(a) - rank(b) || (a.system ? 0 : a.name.localeCompare(b.name, 'en', { numeric: true })))
    for (const { id } of waiting) joinFight(turn, id, given)
  },
)

const addLine = command(
  'fight.add',
  'Add characters',
  {
    text: field.name.describe('"4 guards 6" is a mob of four with 6 health each. With "init 12" they join the fight'),
    apart: z.boolean().default(false).describe('A row for each, in place of a mob'),
    role: z.enum(ROLES).default('npc'),
    hidden: z.boolean().optional().describe('A new NPC is hidden unless this says otherwise'),
    side: field.line.optional(),
    join: z.boolean().default(false).describe('Those with no initiative join the fight too, and go last'),
  },
  (turn, { text, apart, join: joining, ...traits }) => {
    const items = readLine(text)
    const ids = items.flatMap(({ count, ...item }) =>
      muster(turn, { ...traits, ...item, count: apart ? 1 : count }, apart ? count : 1),
    )
    if (joining) for (const id of ids) joinFight(turn, id, {})
    const echoes = items.map(({ count, name, health, initiative }) =>
      dotted(
        count > 1 ? `${name} ×${count}` : name,
        health && `health ${health}${count > 1 ? ' each' : ''}`,
        initiative && `initiative ${initiative}`,
      ),
    )
    return { ids, echo: echoes.join('; ') }
  },
)

const next = command('fight.next', 'Next turn', {}, (turn) =>
  fightIn(turn.campaign).by === 'ticks' ? nextByTicks(turn) : nextTurn(turn),
)

function roundsOnly(turn: Turn): RoundFight {
  fightIn(turn.campaign)
  return openRounds(turn)
}

const beside = {
  before: field.id.nullable().optional(),
  after: field.id.optional(),
}

/** The spot that a command names, and the place that it is beside. */
function spotFrom({ campaign }: Turn, given: Record<string, string | null | undefined>): [Spot, RoundPlace?] {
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
  (turn, { character, together, ...given }) => {
    const { sides } = roundsOnly(turn)
    const place = roundPlaceIn(turn.campaign, character)
    const [spot, other] = spotFrom(turn, given)
    const sharing = sharingWith(turn.campaign, place)
    // A hidden character does not drag the known of their side along.
    const leads = isSeen(turn.campaign, place) || !sharing.some((one) => isSeen(turn.campaign, one))
    const whole = (together || (sides && leads)) && !(other && sharing.includes(other))
    movePlaces(turn, whole ? sharing : [place], spot)
  },
)

const delay = command(
  'fight.delay',
  'Delay a turn',
  {
    character: field.id.optional().describe('Only this one of those who are acting'),
    after: field.id.optional().describe('Left out, they go last'),
  },
  (turn, { character, after }) => {
    const { campaign } = turn
    const { sides } = roundsOnly(turn)
    const named = character ? roundPlaceIn(campaign, character) : undefined
    const acting = actingIn(campaign)
    const [first] = acting
    if (named && !acting.includes(named))
      refuse('invalid', `It is not ${nameOf(campaign, named.id)}’s turn. Move them in the order instead.`)
    if (!first) refuse('invalid', 'It is nobody’s turn, so there is none to delay.')
    const delaying = named && !sides ? [named] : acting
    movePlaces(turn, sides ? sharingWith(campaign, named ?? first) : delaying, spotFrom(turn, { after })[0])
    for (const place of delaying) place.state = 'delayed'
    fillVacancy(turn)
    if (delaying.some(({ state }) => state === 'acting'))
      warn(turn, 'Nobody is left to act before them, so it is still their turn.')
  },
)

const bySides = command('fight.sides', 'Act by sides, or one by one', { sides: z.boolean() }, (turn, { sides }) => {
  const fight = roundsOnly(turn)
  fight.sides = sides
  if (sides) for (const place of fight.combatants) place.shares = null
})

const leave = command('fight.leave', 'Leave the fight', { character: field.id }, (turn, { character }) => {
  if (!combatantsOf(turn.campaign).includes(character)) notFighting(character, 'character')
  record(turn, { kind: 'fight', character, fact: { type: 'fight-left' } })
  leaveFight(turn, character)
})

const end = command('fight.end', 'End the fight', {}, (turn) => {
  fightIn(turn.campaign)
  endFight(turn)
})

export const FIGHT_COMMANDS = [begin, join, joinAll, addLine, next, move, delay, bySides, leave, end]
