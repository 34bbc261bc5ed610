import * as z from 'zod'
import { characterIn, inOrder, lookUp, nextOrder, deepCopy } from '../campaign/campaign'
import { statsOf } from '../characters/stat-block'
import * as field from '../fields'
import { command, query } from '../game/action'
import { gameOf, type Transaction } from '../game/game'
import { refuse } from '../refusal'
import { same } from '../settings/merge-patch'
import { comparable, LIMITS, listed } from '../words'
import { encounter, foe, type Foe, type Prepared } from './prep'
import { checkEncounter, checkFoe, playEncounter, playFoe, preparedIn } from './put-in-play'

const id = field.id.optional().describe('Of one already saved, to replace it')

/** Foes and encounters share their ids, since `prep.play` takes either. */
function checkKind({ campaign, history }: Transaction, key: string, kind: Prepared['kind']): void {
  const other = kind === 'foe' ? lookUp(campaign.prep, key) : history.foe(key)
  if (other) refuse('taken', `"id" names "${key}", which is “${other.name}”. Choose another.`)
}

function checkRoom(tx: Transaction, added: number): void {
  if (added > 0 && tx.history.foes().length + added > LIMITS.foes)
    refuse('limit', `A campaign keeps at most ${LIMITS.foes.toLocaleString('en')} saved foes. Remove some first.`)
}

function keepFoe(tx: Transaction, given: Foe, key = tx.newId(), portrait?: string | null): { id: string } {
  checkKind(tx, key, 'foe')
  const was = tx.history.foe(key)
  checkRoom(tx, Number(!was))
  tx.foes.set(key, {
    ...given,
    id: key,
    kind: 'foe',
    portrait: portrait === undefined ? (was?.portrait ?? null) : portrait,
  })
  return { id: key }
}

const saveFoe = command('prep.foe', 'Save a foe', { id, ...foe.shape }, (tx, { id: key, ...given }) => {
  checkFoe(tx, given)
  return keepFoe(tx, given, key)
})

const imported = foe.pick({ name: true, health: true, stats: true, notes: true })

const importFoes = command(
  'prep.import',
  'Import foes',
  {
    foes: z.array(imported).min(1).max(LIMITS.foes).describe('Each updates the saved foe of its name, if there is one'),
  },
  (tx, { foes }) => {
    const saved = Map.groupBy(tx.history.foes(), ({ name }) => comparable(name))
    checkRoom(tx, foes.filter(({ name }) => !saved.has(comparable(name))).length)
    const [twice] = [...Map.groupBy(foes, ({ name }) => comparable(name)).values()].flatMap((alike) => alike.slice(1))
    if (twice) refuse('invalid', `"foes" has “${twice.name}” twice. Give each a name of its own.`)
    const blank = { ...foe.parse({ name: '-' }), kind: 'foe', portrait: null } as const
    const ids = foes.map((given) => {
      const key = saved.get(comparable(given.name))?.[0]?.id ?? tx.newId()
      const was = tx.history.foe(key)
      const now = { ...(was ?? blank), ...given, id: key }
      checkFoe(tx, now)
      if (!same(was, now)) tx.foes.set(key, now)
      return key
    })
    return { ids }
  },
)

const copy = command('prep.copy', 'Save a character as a foe', { id, character: field.id }, (tx, given) => {
  const one = characterIn(tx.campaign, given.character)
  const { name, aliases, knownAs, side, count, notes, healthShown, system, portrait } = one
  const health = one.health && Math.ceil(one.health.max / count)
  const sheet = system && gameOf(tx, system).formOf(one.sheet, tx)
  const block = one.stats && statsOf(tx, one)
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
  return keepFoe(tx, saved, given.id, portrait)
})

const saveEncounter = command(
  'prep.encounter',
  'Save an encounter',
  { id, ...encounter.shape },
  (tx, { id: key = tx.newId(), ...given }) => {
    checkEncounter(tx, given)
    checkKind(tx, key, 'encounter')
    const { prep } = tx.campaign
    const was = lookUp(prep, key)
    if (!was && Object.keys(prep).length >= LIMITS.encounters)
      refuse('limit', `A campaign keeps at most ${LIMITS.encounters} encounters. Remove some first.`)
    prep[key] = deepCopy({ ...given, id: key, kind: 'encounter', order: was?.order ?? nextOrder(prep) })
    return { id: key }
  },
)

const remove = command('prep.remove', 'Remove what was prepared', { prep: field.id }, (tx, { prep: key }) => {
  const { name, kind } = preparedIn(tx, key)
  const using = inOrder(tx.campaign.prep).filter((item) => item.foes.some((one) => 'foe' in one && one.foe === key))
  if (using.length > 0)
    refuse('invalid', `${name} is in ${listed(using.map((item) => `“${item.name}”`))}. Take them out of that first.`)
  if (kind === 'foe') tx.foes.set(key, null)
  else delete tx.campaign.prep[key]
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

export const PREP_COMMANDS = [saveFoe, importFoes, copy, saveEncounter, remove, play]

export const PREP_QUERIES = [
  query('prep', {}, ({ campaign }) => inOrder(campaign.prep)),
  query('foes', {}, ({ history }) => history.foes()),
  query('prepared', { prep: field.id }, (world, { prep }) => preparedIn(world, prep)),
]
