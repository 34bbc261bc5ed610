import { expect, test } from 'vitest'
import { sourceText } from '../../src/formats/source-text'

test.each([200, 20_000])('UTF-8 with one accent after %i plain lines is not taken for Latin-1', (lines) => {
  const text = `${'The thing in the hall and the other thing in the tower\n'.repeat(lines)}A café`
  expect(sourceText(Buffer.from(text), '')).toBe(text)
  expect(sourceText(Buffer.from(text, 'latin1'), '')).toBe(text)
})
