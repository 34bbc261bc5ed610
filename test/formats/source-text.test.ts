import { expect, test } from 'vitest'
import { sourceText } from '../../src/formats/source-text'

test('UTF-8 with one accent among much plain English is not taken for Latin-1', () => {
  const text = `${'The thing in the hall and the other thing in the tower\n'.repeat(200)}A café`
  expect(sourceText(Buffer.from(text), '')).toBe(text)
  expect(sourceText(Buffer.from(text, 'latin1'), '')).toBe(text)
})
