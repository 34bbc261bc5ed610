import { createSinglebyteEncoder } from '@exodus/bytes/single-byte.js'
import { expect, test } from 'vitest'
import { sourceText } from '../../src/formats/source-text'

const TEXT = '1,Café\n2,Zoë’s “inn”\n3,Żółć, Меч, 道, 🔥'

test.each([
  ['UTF-8', Buffer.from(TEXT)],
  ['UTF-8 with a byte order mark', Buffer.from(`\ufeff${TEXT}`)],
  ['UTF-16', Buffer.from(`\ufeff${TEXT}`, 'utf16le')],
  ['big-endian UTF-16', Buffer.from(`\ufeff${TEXT}`, 'utf16le').swap16()],
])('a file in %s is read', (_, bytes) => expect(sourceText(bytes, '')).toBe(TEXT))

test.each([200, 20_000])('one accent after %i plain lines is read in UTF-8, and named in Latin-1', (lines) => {
  const text = `${'The thing in the hall and the other thing in the tower\r'.repeat(lines)}A café`
  expect(sourceText(Buffer.from(text), '')).toBe(text.replaceAll('\r', '\n'))
  expect(() => sourceText(Buffer.from(text, 'latin1'), '')).toThrow(`Line ${lines + 1} `)
})

test.each([
  ['windows-1252', 'Zoë’s “inn”'],
  ['windows-1250', 'Miecz złoty'],
  ['windows-1251', 'В таверне шумно'],
  ['windows-1254', 'Kılıç'],
  ['macintosh', 'Une épée rouillée'],
])('a file in %s is never garbled, however long', (encoding, row) => {
  const saved = createSinglebyteEncoder(encoding)
  expect(sourceText(saved('1,Inn\n2,Hall'), '')).toBe('1,Inn\n2,Hall')
  for (const rows of [1, 100])
    expect(() => sourceText(saved(`1,Inn\n${`2,${row}\n`.repeat(rows)}`), '')).toThrow(/^Line 2 .* Save it as UTF-8/)
})

test('UTF-16 that does not say so is refused', () =>
  expect(() => sourceText(Buffer.from('1,Inn\n2,Hall', 'utf16le'), '')).toThrow('Save it as UTF-8'))

test.each([
  ['a byte order mark', '\ufeff1,Inn\n'],
  ['many accents', `1,${'Zoë’s café '.repeat(20)}\n`],
])('UTF-8 with %s and a stray byte is refused by its line, and not misread', (_, start) =>
  expect(() => sourceText(Buffer.concat([Buffer.from(start), Buffer.from('2,Señor', 'latin1')]), '')).toThrow('Line 2'),
)
