import { describe, expect, test } from 'vitest'
import { leadingPhrase, plainSpelling, readPhrase } from '../../src/core/dice/phrase'
import { rollPhrase, takePhrase } from '../../src/core/dice/roll-phrase'
import { tableSpelling } from '../../src/core/tables/random-table'

describe('a phrase is read whole', () => {
  test.each([
    ['3d6 × 10', [1, 2, 3], '3d6×10: (1+2+3) × 10 = 60'],
    ['3d6*10', [1, 2, 3], '3d6×10: (1+2+3) × 10 = 60'],
    ['3D6x10', [1, 2, 3], '3d6×10: (1+2+3) × 10 = 60'],
    ['2d6 – 1', [4, 2], '2d6-1: 4+2 − 1 = 5'],
    ['2d6 minus 1', [4, 2], '2d6-1: 4+2 − 1 = 5'],
    ['2d6 / 2', [4, 3], '2d6/2: (4+3) / 2 = 3'],
    ['1 + d4 * 2', [3], '1+d4×2: 1 + 3 × 2 = 7'],
    ['(d4 + 1) × 2', [3], '(d4+1)×2: (3 + 1) × 2 = 8'],
    ['10 - 2d4 - 1', [1, 2], '10-2d4-1: 10 − (1+2) − 1 = 6'],
    ['4dF', [1, 1, 2, 3], '4dF: −1−1+0+1 = -1'],
    ['2d6!', [6, 6, 1, 3], '2d6!: 6+6+1+3 = 16'],
    ['2d6!kl1', [6, 1, 5], '2d6!kl1: 5 (dropped 6, 1) = 5'],
    ['2W6', [4, 2], '2d6: 4+2 = 6'],
    ['２ｄ６＋１', [4, 2], '2d6+1: 4+2 + 1 = 7'],
    ['4d6dl1', [4, 1, 2, 6], '4d6dl1: 4+2+6 (dropped 1) = 12'],
    ['2d20kh', [4, 17], '2d20kh: 17 (dropped 4) = 17'],
    ['d66', [4, 2], 'd66: 42 = 42'],
  ])('%s', (typed, faces, told) => {
    const { formula, working, total } = rollPhrase(() => faces.shift()!, readPhrase(typed))
    expect(`${formula}: ${working} = ${total}`).toBe(told)
    expect(faces).toEqual([])
    expect(leadingPhrase(`${typed} For Xan`)).toEqual({ phrase: readPhrase(typed), rest: 'For Xan' })
  })

  test.each([
    '2d6 +',
    '2d6 + Str',
    '3d6*1.5',
    '1d6 × 1,000',
    '2d6 >= 7',
    '2d6 1d4',
    '4d6 drop lowest',
    '2d6r1',
    '(2d6',
    '0d6',
    'd1!',
  ])('%s is refused, in the note line too', (typed) => {
    expect(() => readPhrase(typed)).toThrow(/^"formula"/)
    expect(() => leadingPhrase(typed)).toThrow(/^"text"/)
  })

  test.each(['3 days pass', '2 + 2', 'Dawn comes', '3D maps', 'Wolves: 2d6', 'dfa'])('%s is a note', (typed) => {
    expect(leadingPhrase(typed)).toBeNull()
  })

  test('dividing by zero is refused', () => {
    expect(() => rollPhrase(() => 1, readPhrase('d6/0'))).toThrow('divides by zero')
  })

  test('damage and tables take the same spellings', () => {
    const spelled = ['8W6 – 1', 'D6', '3 + 2 d 10', '3 - 2d10', '2d6!', '2d6×2'].map(plainSpelling)
    expect(spelled).toEqual(['8d6-1', '1d6', '2d10+3', '3 - 2d10', '2d6!', '2d6×2'])
    expect(['2W6', 'D%', 'W66', '1d66', '1D66'].map(tableSpelling)).toEqual(['2d6', 'd100', 'd66', '1d66', '1d66'])
  })
})

describe('real dice', () => {
  test.each([
    ['2d6+1', '4 2', 7],
    ['2d6×10', '7', 70],
    ['2d6+1', '=12', 12],
    ['d8+d4', '8 3', 11],
    ['2d6!', '6 2 3', 11],
    ['d66', '42', 42],
    ['4dF', '=-2', -2],
  ])('%s takes %s', (phrase, typed, total) => {
    expect(takePhrase(typed, readPhrase(phrase)).total).toBe(total)
  })

  test.each([
    ['2d6', '13', 'add up to 2 to 12'],
    ['2d6', '1 2 3', 'needs 2 faces'],
    ['d8+d4', '3 8', 'a d4 shows 1 to 4'],
    ['d8+d4', '7', 'needs 2 faces'],
    ['2d6!', '6 2', 'one after each that explodes'],
    ['d66', '47', 'cannot show'],
  ])('%s refuses %s', (phrase, typed, why) => {
    expect(() => takePhrase(typed, readPhrase(phrase))).toThrow(why)
  })
})
