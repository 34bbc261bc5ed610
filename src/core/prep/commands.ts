import { characterIn, inOrder, lookUp, nextOrder, deepCopy } from '../campaign/campaign'
import { statsOf } from '../characters/stat-block'
import * as field from '../fields'
import { command, query } from '../game/action'
import { gameOf, type Transaction } from '../game/game'
import { refuse } from '../refusal'
import { LIMITS, listed } from '../words'
import { encounter, foe, type Prepared } from './prep'
import { checkEncounter, checkFoe, playEncounter, playFoe, preparedIn } from './put-in-play'

const id = field.id.optional().describe('Of one already saved, to replace it')

type Unplaced<Item = Prepared> = Item extends unknown ? Omit<Item, 'id' | 'order'> : never

function keep(tx: Transaction, item: Unplaced, key = tx.newId()): { id: string } {
  const { prep } = tx.campaign
  const was = lookUp(prep, key)
  if (was && was.kind !== item.kind) refuse('taken', `"id" names "${key}", which is “${was.name}”. Choose another.`)
  if (!was && Object.keys(prep).length >= LIMITS.prep)
    refuse('limit', `A campaign keeps at most ${LIMITS.prep} foes and encounters. Remove some first.`)
  prep[key] = deepCopy({ ...item, id: key, order: was?.order ?? nextOrder(prep) })
  return { id: key }
}

const saveFoe = command('prep.foe', 'Save a foe', { id, ...foe.shape }, (tx, { id: key, ...given }) => {
  checkFoe(tx, given)
  const was = lookUp(tx.campaign.prep, key ?? null)
  return keep(tx, { ...given, kind: 'foe', portrait: was?.kind === 'foe' ? was.portrait : null }, key)
})

const copy = command('prep.copy', 'Save a character as a foe', { id, character: field.id }, (tx, given) => {
  const one = characterIn(tx.campaign, given.character)
  const { name, aliases, knownAs, side, count, notes, healthShown, system, portrait } = one
  const health = one.health && Math.ceil(one.health.max / count)
  const sheet = system && gameOf(tx, system).formOf(one.sheet, tx)
  const block = one.stats && statsOf(tx, one).stats
  // A fresh copy starts with its counters full.
  const stats = block && {
    ...block,
    counters: block.counters.map((counter) =>
      counter.max === undefined ? counter : { ...counter, current: undefined },
    ),
  }
  const saved = field.checked(
    foe,
    deepCopy({ name, aliases, knownAs, side, count, notes, healthShown, system, health, sheet, stats }),
  )
  return keep(tx, { ...saved, kind: 'foe', portrait }, given.id)
})

const saveEncounter = command(
  'prep.encounter',
  'Save an encounter',
  { id, ...encounter.shape },
  (tx, { id: key, ...given }) => {
    checkEncounter(tx, given)
    return keep(tx, { ...given, kind: 'encounter' }, key)
  },
)

const remove = command('prep.remove', 'Remove what was prepared', { prep: field.id }, (tx, { prep: key }) => {
  const { name } = preparedIn(tx, key)
  const using = inOrder(tx.campaign.prep).filter(
    (item) => item.kind === 'encounter' && item.foes.some((one) => 'foe' in one && one.foe === key),
  )
  if (using.length > 0)
    refuse('invalid', `${name} is in ${listed(using.map((item) => `“${item.name}”`))}. Take them out of that first.`)
  delete tx.campaign.prep[key]
})

const play = command(
  'prep.play',
  'Put in play',
  { prep: field.id, copies: field.whole(1, 100).default(1).describe('Of a foe') },
  (tx, { prep, copies }) => {
    const item = preparedIn(tx, prep)
    if (item.kind === 'encounter' && copies > 1) refuse('invalid', '"copies" is for a foe. Leave it out.')
    return { ids: item.kind === 'foe' ? playFoe(tx, item, copies) : playEncounter(tx, item) }
  },
)

export const PREP_COMMANDS = [saveFoe, copy, saveEncounter, remove, play]

export const prepQuery = query('prep', {}, ({ campaign }) => inOrder(campaign.prep))
