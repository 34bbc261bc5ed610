import fc from 'fast-check'
import { expect, test } from 'vitest'
import { Refusal } from '../../src/core/refusal'
import { resultsOf, TABLE_DICE } from '../../src/core/tables/random-table'
import { problemsOf, readTables, writeTable } from '../../src/formats/tables'
import { typedText } from './typed-text'

const dice = fc.constantFrom('d4', 'd6', '2d6', 'd20', 'd66', '1d66', 'd100')
const roll = fc.integer({ min: 0, max: 101 })

test('a written table reads back the same, pasted or from a file', () => {
  const rows = fc.array(fc.record({ from: roll, to: roll, text: typedText }))
  fc.assert(
    fc.property(fc.record({ name: typedText, dice, rows }), (table) => {
      const written = writeTable(table)
      for (const source of [written, new TextEncoder().encode(written)]) {
        expect(readTables(source)).toEqual([{ ...table, problems: expect.any(Array) }])
      }
    }),
    { numRuns: 500 },
  )
})

test('a gap or an overlap is named exactly when some result has no row, or two', () => {
  const keys = fc.array(fc.tuple(fc.nat(70), fc.nat(40)), { maxLength: 5 })
  fc.assert(
    fc.property(dice, keys, (dice, keys) => {
      const rows = keys.map(([from, more]) => ({ from, to: from + more, text: '' }))
      const counts = resultsOf(dice).map(
        (result) => rows.filter(({ from, to }) => from <= result && result <= to).length,
      )
      const said = problemsOf({ name: '', dice, rows }).join()
      expect(said.includes('gap')).toBe(counts.includes(0))
      expect(said.includes('overlaps')).toBe(counts.some((count) => count > 1))
    }),
    { numRuns: 2000 },
  )
})

test('a whole table reads the same in every form, wherever its ranges break', () => {
  const forms = [
    (dice, rows) => `{|\n! ${dice} !! Omens\n${rows.map(([key, text]) => `|-\n| ${key} || ${text}\n`).join('')}|}`,
    (dice, rows) => [[dice, 'Omens'], ['-', '-'], ...rows].map((cells) => `| ${cells.join(' | ')} |`).join('\n'),
    ...[',', ';', '\t', '|', ' '].map(
      (separator) => (dice, rows) => [[dice, 'Omens'], ...rows].map((cells) => cells.join(separator)).join('\n'),
    ),
  ]
  const words = fc.constantFrom('Smoke', 'a red crow', '2d6 wolves', 'Lose 3 teeth', 'Café’s “door”', '10 coins')
  const breaks = fc.array(fc.option(words, { freq: 2 }), { minLength: 100, maxLength: 100 })
  fc.assert(
    fc.property(
      dice,
      breaks,
      fc.constantFrom('-', '–', ' - '),
      fc.constantFrom(...forms),
      (dice, breaks, dash, form) => {
        const rows = []
        resultsOf(dice).forEach((result, at) => {
          if (breaks[at] || at === 0) rows.push({ from: result, to: result, text: breaks[at] ?? 'Rain' })
          else rows.at(-1).to = result
        })
        const keyed = rows.map(({ from, to, text }) => [from === to ? from : from + dash + to, text])
        expect(readTables(form(dice, keyed))).toEqual([{ name: 'Omens', dice, rows, problems: [] }])
      },
    ),
    { numRuns: 1000 },
  )
})

test('any source gives sound tables or a refusal', () => {
  const pieces = String.raw`{| |} |- || !! ! |+ | , ; " - – + . 0 00 1 2 6 11 66 9999 d6 d66 99d9999 d0 Roll low high Smoke --- ### == [[ ]] {{ }} <!-- --> rowspan=9| {"results":[ {"range":[ ]}`
  const piece = fc.constantFrom(...pieces.split(' '), ' ', ' ', '\t', '\n', '\n', '\n', '\n', '\n1 ', '\n2,')
  fc.assert(
    fc.property(fc.oneof(fc.string({ unit: piece, maxLength: 80, size: 'max' }), fc.uint8Array()), (source) => {
      let tables
      try {
        tables = readTables(source)
      } catch (error) {
        return void expect(error).toBeInstanceOf(Refusal)
      }
      for (const { dice, rows } of tables) {
        expect(dice).toMatch(TABLE_DICE)
        expect(rows.filter(({ from, to }) => !Number.isInteger(from + to) || from > to)).toEqual([])
      }
    }),
    { numRuns: 5000 },
  )
})
