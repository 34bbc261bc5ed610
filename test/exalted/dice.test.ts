import fc from 'fast-check'
import { expect, test } from 'vitest'
import { Circle } from './circle'

test.each([
  [4, [10, 7, 6, 1], { successes: 3, botch: false }],
  [4, '0 0 9 2', { successes: 5 }],
  [4, [6, 5, 2, 1], { successes: 0, botch: true }],
  [4, [6, 5, 2, 2], { successes: 0, botch: false }],
  [4, '3', { successes: 3 }],
  [4, 'Botch', { botch: true }],
  [1, '10', { successes: 2 }],
  [1, '1', { botch: true }],
  [1, '=1', { successes: 1 }],
  [1, '0', { successes: 0, botch: false }],
  [2, '=5', { successes: 5, warnings: ['5 successes are more than 2 dice can show.'] }],
])('on %i dice, %j reads as %j', (pool, dice, result) => {
  expect(new Circle().do('exalted.roll', { pool, dice })).toMatchObject(result)
})

test.each([
  ['741', 'more than 4 dice can show'],
  ['7 8', 'needs 4 faces'],
  ['7 8 9 11', 'a d10 shows 1 to 10'],
  ['=-1', 'successes from 0'],
  [[1.5], 'whole number'],
  [[], 'needs 4 faces'],
])('%j is refused: %s', (dice, words) => {
  expect(new Circle().refusal('exalted.roll', { pool: 4, dice }).message).toContain(words)
})

test('the odds equal a count over every fall of the dice', () => {
  const table = new Circle()
  const whole = (min: number, max: number) => fc.integer({ min, max })
  const terms = fc.record({ pool: whole(1, 4), difficulty: whole(1, 4), penalty: whole(0, 3), damage: fc.boolean() })
  fc.assert(
    fc.property(terms, ({ pool, difficulty, penalty, damage }) => {
      const falls = Array.from({ length: 10 ** pool }, (_, fall) => [...String(fall).padStart(pool, '0')].map(Number))
      const successes = (faces: number[]) => faces.reduce((all, face) => all + (face ? +(face >= 7) : 2 - +damage), 0)
      const share = (counts: (faces: number[]) => boolean) => falls.filter(counts).length / falls.length
      expect(table.ask('exalted.odds', { pool, difficulty, penalty, damage })).toEqual({
        succeeds: expect.closeTo(
          share((faces) => successes(faces) - penalty >= difficulty),
          12,
        ),
        botch: expect.closeTo(
          share((faces) => !damage && successes(faces) === 0 && faces.includes(1)),
          12,
        ),
      })
    }),
    { numRuns: 40 },
  )
})

test('the desk gives the chance of each Speed that a Cast can have', () => {
  const { speeds } = new Circle({ wits: 1, awareness: 0 })
    .fightingFrom(4)
    .ask('exalted.desk', { sorcerer: 'ilse' }).rejoin
  expect(speeds).toEqual([0, 0, 0, 0.1, 0.3, 0.5, 0.1].map((chance) => expect.closeTo(chance, 12)))
})
