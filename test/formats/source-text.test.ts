import iconv from 'iconv-lite'
import { expect, test } from 'vitest'
import { sourceText } from '../../src/formats/source-text'

test.each([200, 20_000])('UTF-8 with one accent after %i plain lines is not taken for Latin-1', (lines) => {
  const text = `${'The thing in the hall and the other thing in the tower\n'.repeat(lines)}A café`
  expect(sourceText(Buffer.from(text), '')).toBe(text)
  expect(sourceText(Buffer.from(text, 'latin1'), '')).toBe(text)
})

test.each([
  ['windows-1252', '1,Café\n2,Zoë’s “inn”'],
  ['windows-1252', 'Name,HP\nSeñor Muñoz,4\nBjørn,6'],
  ['windows-1251', '1;На дороге стоит старый человек, который просит о помощи\n2;В таверне шумно'],
  ['shift_jis', '1,道に年老いた男が立っていて、助けを求めている'],
  ['utf16le', '1,Inn\n2,Hall'],
])('a file in %s is read', (encoding, text) => expect(sourceText(iconv.encode(text, encoding), '')).toBe(text))

test.each([
  ['windows-1250', '1;Żółć\n2;Miecz złoty\n3;Wąż'],
  ['windows-1250', '1;Řeka\n2;Meč\n3;Štít'],
  ['windows-1251', '1;Меч\n2;Щит\n3;Лук'],
  ['windows-1254', '1;Kılıç\n2;Dağ'],
  ['macintosh', '1,Café\n2,Zoë’s inn'],
])('a file in %s that is too short to tell is refused', (encoding, text) =>
  expect(() => sourceText(iconv.encode(text, encoding), '')).toThrow('Save it as UTF-8'),
)

test.each([
  ['a byte order mark', '\ufeff1,Inn\n'],
  ['many accents', `1,${'Zoë’s café '.repeat(20)}\n`],
])('UTF-8 with %s and a stray byte is refused by its line, and not misread', (_, start) =>
  expect(() => sourceText(Buffer.concat([Buffer.from(start), Buffer.from('2,Señor', 'latin1')]), '')).toThrow('Line 2'),
)
