import fc from 'fast-check'
import { describe, expect, test } from 'vitest'
import * as z from 'zod'
import { plainCalendar, plainMonth, plainMoon } from '../../src/core/calendar/calendar'
import { newCampaign } from '../../src/core/campaign/campaign'
import { readTyped } from '../../src/core/dice/dice'
import { leadingPhrase, readPhrase } from '../../src/core/dice/phrase'
import { rollPhrase } from '../../src/core/dice/roll-phrase'
import { CORE_QUERIES } from '../../src/core/queries'
import { Refusal } from '../../src/core/refusal'
import { LONGEST_SKIP } from '../../src/core/time/minutes'
import { checkTime } from '../../src/core/time/read-time'
import { LIMITS } from '../../src/core/words'
import { LOG_FORMATS } from '../../src/formats/logs'
import { commandSchema, games } from '../../src/host/games/rulebook'
import { Pick } from '../support/moves'
import { sweepIf } from '../support/sweep'
import { Table } from '../support/table'
import { Drawer } from './from-schema'

/** Campaigns played for each game. */
const ROUNDS = Number(process.env.FUZZ_ROUNDS ?? 4)
const COMMANDS_A_ROUND = 300

const COMMANDS = commandSchema()
const QUERIES = z.toJSONSchema(
  z.union([...CORE_QUERIES, ...games.flatMap(({ queries }) => queries)].map(({ schema }) => schema)),
  { io: 'input' },
)

/** Null for a refusal. Any other fault fails the test. */
function unlessRefused(work) {
  try {
    return work() ?? {}
  } catch (fault) {
    if (!(fault instanceof Refusal)) throw fault
    expect(fault.message).not.toMatch(SLIP)
    return null
  }
}

const SLIP = /\bNaN\b|\bInfinity\b|\bundefined\b|\[object |\[native code/

/** Throws at a number that JSON would turn into null, or one that has leaked into a sentence. */
function checkClean(value) {
  JSON.stringify(value, (key, part) => {
    if (
      typeof part === 'number'
        ? !Number.isFinite(part)
        : typeof part === 'function' || (typeof part === 'string' && SLIP.test(part))
    )
      throw new Error(`"${key}" is ${String(part).slice(0, 300)}`)
    return part
  })
}

function knownIn(table: Table, system: string) {
  return (field: string) => {
    const { characters, timers, tables, clocks, prep } = table.state
    const present = Object.values(characters).filter(({ presence }) => presence !== 'gone')
    const own = present.filter((one) => one.system === system)
    if (/^(characters?|combatant|before|after|with|turn)$/.test(field)) return present.map(({ id }) => id)
    if (field === 'clock') return Object.keys(clocks)
    if (field === 'prep' || field === 'foe') return [...Object.keys(prep), ...table.ask('foes').map(({ id }) => id)]
    if (/^(sorcerer|target|caster|defender|attacker|helper)s?$/.test(field)) return own.map(({ id }) => id)
    if (/^entr(y|ies)$/.test(field))
      return [{}, { kind: 'cast' }].flatMap((filter) =>
        table.campaign.world.history
          .search(filter)
          .take(15)
          .map(({ id }) => id)
          .toArray(),
      )
    if (field === 'system') return [system]
    if (field === 'timer') return Object.keys(timers)
    if (field === 'owed') return table.owed.map(({ id }) => id)
    if (field === 'table') return [...Object.keys(tables), ...games.flatMap((game) => Object.keys(game.tables ?? {}))]
    // Whatever else a game gives an id to, such as a Mark.
    if (!/^(title|name|text|dice|to|formula|label|note|effect)$/.test(field))
      return [...JSON.stringify(own).matchAll(/"id":"(id\d+)"/g)].map(([, id]) => id)
    return []
  }
}

const typeOf = (form) => (form.properties ?? form.oneOf[0].properties).type.const
const forGame = (schema, id) =>
  schema.anyOf.filter((form) => !games.some((other) => other.id !== id && typeOf(form).startsWith(`${other.id}.`)))

describe.each(games.map((game) => [game.id, game]))('from the demo of %s', (id, game) => {
  const seeds = fc.sample(fc.noBias(fc.nat()), ROUNDS).map((seed, round) => [seed, sweepIf(round > 0)])

  test.each(seeds)('commands at the extremes of the schema are done or refused, cleanly (seed %i)%s', (seed) => {
    const table = new Table(game.demo.commands)
    const pick = new Pick(seed)
    const [commands, queries] = [COMMANDS, QUERIES].map((schema) => ({
      drawer: new Drawer(pick, schema, knownIn(table, id)),
      forms: forGame(schema, id),
    }))
    /** A refused one is drawn again a few times, so that the particular are done as often as the easy. */
    const tryOne = ({ drawer, forms }, attempt) => {
      const form = pick.of(forms)
      // Or the table would soon be empty.
      if (/^(sorcerer|character)\.remove$/.test(typeOf(form)) && !pick.oneIn(4)) return false
      return Array.from({ length: 6 }).some(() => {
        const input = drawer.draw(form)
        try {
          return attempt(input)
        } catch (fault) {
          throw new Error(`${String(fault)}, at ${JSON.stringify(input).slice(0, 600)}`, { cause: fault })
        }
      })
    }
    const act = (command) => {
      const [state, { version }] = [table.state, table.campaign.file]
      const answer = unlessRefused(() => table.campaign.act(command))
      if (answer) checkClean([answer, table.state, table.view, table.players])
      else expect([table.state === state, table.campaign.file.commits.latest()]).toEqual([true, version])
      return answer
    }
    const ask = (query) => {
      const answer = unlessRefused(() => table.campaign.ask(query))
      checkClean(answer)
      return answer
    }

    let done = 0
    for (let nth = 0; nth < COMMANDS_A_ROUND; nth++) {
      if (tryOne(commands, act)) done++
      tryOne(queries, ask)
    }
    expect(done).toBeGreaterThan(COMMANDS_A_ROUND / 3)

    for (const audience of ['gm', 'players']) {
      for (const format of LOG_FORMATS) checkClean(table.log({ format, audience }))
      for (const book of game.books ?? []) checkClean(table.log({ book: book.id, audience }))
    }
    const { state } = table
    expect(table.restart().state).toEqual(state)
    expect(Object.keys(Object.prototype)).toEqual([])
  })
})

test('junk is refused, with or without the name of a command', () => {
  const table = new Table(games[0].demo.commands)
  const types = COMMANDS.anyOf.map(typeOf)
  const fields = COMMANDS.anyOf.flatMap((form) => Object.keys(form.properties ?? {})).filter((name) => name !== 'type')
  const named = fc
    .tuple(fc.constantFrom(...types), fc.dictionary(fc.constantFrom(...fields), fc.jsonValue(), { maxKeys: 2 }))
    .map(([type, rest]) => ({ type, ...rest, stray: 1 }))
  const deep = JSON.parse(`${'['.repeat(1e5)}${']'.repeat(1e5)}`)
  const { version } = table.campaign.file
  for (const junk of [
    ...fc.sample(fc.oneof(fc.jsonValue(), named), 2_000),
    { type: 'rules.set', system: games[0].id, rules: { deep } },
    { type: 'journal.note', text: deep },
  ])
    expect(unlessRefused(() => table.campaign.act(junk))).toBeNull()
  expect(table.campaign.file.version).toBe(version)
})

describe('the readers', () => {
  const phrases = (...words) =>
    fc.oneof(
      fc.string({ unit: 'binary' }),
      fc.array(fc.constantFrom(...words), { maxLength: 7 }).map((parts) => parts.join('')),
      // A long run and then a stumble is what makes a pattern backtrack.
      fc
        .array(fc.constantFrom(...words), { maxLength: 3 })
        .map((parts) => `${parts.join('').repeat(60)}!`.slice(-LIMITS.name)),
    )
  const numbers = ['0', '1', '2', '6', '66', '200', '9999', '9'.repeat(400)]
  const many = { numRuns: 5_000 }

  test('a formula gives a whole total from a lawful number of dice, or a refusal', () => {
    const formulas = phrases(...numbers, 'd', 'd', 'D', '%', 'k', 'kh', 'kl', ...'+-− ×x/()!FW')
    fc.assert(
      fc.property(formulas, (typed) => {
        unlessRefused(() => leadingPhrase(typed))
        const roll = unlessRefused(() => rollPhrase((sides) => sides, readPhrase(typed)))
        return !roll || (Number.isSafeInteger(roll.total) && roll.dice.length > 0 && roll.dice.length <= LIMITS.dice)
      }),
      many,
    )
  })

  test('typed dice give whole numbers, or a refusal', () => {
    fc.assert(
      fc.property(phrases(...numbers, '=', '-', '−', ' ', ',', '+', '.'), (typed) => {
        const read = unlessRefused(() => readTyped(typed))
        return !read || (read.numbers ?? [read.total]).every(Number.isSafeInteger)
      }),
      many,
    )
  })

  test('a time is a whole minute, later than now and within the longest skip, or a refusal', () => {
    const words =
      'day |days|h|years|moons|half a |and |to |the |full moon|dawn|tomorrow|pm|months|d6|Chaitra|constructor'.split(
        '|',
      )
    const plain = newCampaign('')
    const named = {
      ...plain,
      moons: [{ ...plainMoon(), cycle: 29.53, origin: 3 }],
      calendar: { ...plainCalendar(), months: [plainMonth('chaitra', 'Chaitra', 30)], offset: 9 },
    }
    fc.assert(
      fc.property(
        fc.constantFrom(plain, named),
        phrases(...numbers, ...words, ' ', ' ', '.', ':30', ','),
        (campaign, typed) => {
          const now = campaign.clock.minute
          const moment = unlessRefused(() => checkTime(campaign, typed, 'to').at)
          return moment === null || (Number.isInteger(moment) && moment > now && moment <= now + LONGEST_SKIP)
        },
      ),
      many,
    )
  })
})
