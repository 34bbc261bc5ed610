import { readFileSync } from 'node:fs'
import { describe, expect, test } from 'vitest'
import { MAX_SOURCE_BYTES } from '../../src/formats/source-text'
import { problemsOf, readSource, readTables } from '../../src/formats/tables'
import { readRow } from '../../src/systems/secret-fire/tables'

const fixture = (name) => readFileSync(new URL(`../fixtures/tables/${name}`, import.meta.url), 'utf8')
const brief = ({ name, dice, rows, problems }) => [
  `${name} (${dice})`,
  ...rows.map(({ from, to, text }) => `${from}-${to} ${text}`),
  ...problems,
]
const read = (source) => readTables(source).map(brief)

const FIXTURES = {
  'ritual-costs.wiki': [
    [
      'Ritual Costs (d66)',
      '11-16 Bare feet on cold stone',
      '21-33 A lamp from the temple, lit at dusk',
      '34-56 Ghee poured for the naïve dead',
      '61-66 The sorcerer’s “true” name',
    ],
    [
      'Consequences (2d6)',
      '2-6 The lamps gutter and will not relight',
      '7-11 A dog howls twice & stops',
      '12-12 [[Nothing]] || at all',
    ],
  ],
  'omens.md': [
    ['Omens (d6)', '1-1 The idol-maker weeps', '2-4 Smoke over the café — Delay', '5-6 A heron, facing west — Luck'],
    ['Tolls (d100)', '1-50 A copper | a song', '51-99 1d6 days’ labor', '100-100 Your shadow'],
  ],
  'market.csv': [
    [
      'Wares (d8)',
      '1-2 Salt, gray and damp',
      '3-4 Crème of the marsh lily',
      '5-5 A jar marked "later"',
      '6-7 The widow’s “second” best knife',
      '8-8 Rope – nine yards of it',
    ],
  ],
  'weather.csv': [
    ['Table (2d6)', '2-5 Dust from the south', '6-8 Still and hot', '9-11 Rain by evening', '12-12 Hail'],
  ],
  'marks.txt': [
    [
      'Marks of the Fire (d66)',
      '11-16 Your shadow lags behind you by about 10 feet, and hurries to catch up.',
      '21-36 Milk sours when you enter a room, and blood-red mold grows on bread.',
      '41-65 Dogs will not meet your eye.',
      '66-66 Your name tastes of ash.',
    ],
    [
      'Who is at the door? (d4)',
      '1-1 A tax collector.',
      '2-2 2d6 pilgrims, soaked through.',
      '3-3 3 goats and no herder.',
      '4-4 No one; the latch is warm.',
    ],
  ],
  'foundry-v12.json': [
    [
      'Shrine Guardians (d66)',
      '11-26 A stone dog It sleeps.',
      '31-65 1d4 ash monks & a bell',
      '66-66 The founder’s fiancée',
    ],
  ],
  'foundry-v13.json': [['Offerings (d4)', '1-3 Rice — Still warm.', '4-4 A tooth']],
}

describe.each(Object.entries(FIXTURES))('%s', (name, tables) => {
  const text = fixture(name)
  const windows = text.replaceAll('\n', '\r\n')
  test.each([
    ['pasted', text],
    ['as UTF-8', new TextEncoder().encode(text)],
    ['with a byte order mark and CRLF', Buffer.from(`\ufeff${windows}`)],
    ['as UTF-16', Buffer.from(`\ufeff${windows}`, 'utf16le')],
    ['with CR alone', text.replaceAll('\n', '\r')],
    ['with spaces at the ends of lines', text.replaceAll('\n', '  \n')],
    ['with blank lines around it', `\n\n${text}\n\n`],
  ])('reads the same %s', (_how, source) => expect(read(source)).toEqual(tables))
})

describe('one table, however it is typed', () => {
  test.each([
    'Omens\nd6,Result\n1-2,Smoke\n3-5,A crow\n6,Rain',
    'sep=;\nOmens;;\n;;\nD6;RESULT;\n1-2;Smoke;\n;;\n3-5;A crow;\n6;Rain;\n;;',
    'Omens\t\n\t\nRoll\tResult\n1-2\tSmoke\n3-5\tA crow\n6\tRain\n\nFrom the blue notebook\t',
    'Omens\n01-02|Smoke\n03-05|A crow\n06|Rain',
    'Omens\n| 1-2 | Smoke |\n| 3-5 | A crow |\n| 6 | Rain |',
    '"d6","Omens"\n"1-2", "Smoke"\n"3-5", "A crow"\n"6", "Rain"',
    '# Source: page 4\nd6,Omens\n1-2,Smoke\n3-5,A crow\n6,Rain',
    ',d6,Omens\n,1-2,Smoke\n,3-5,A crow\n,6,Rain',
    '#,Omens\n1-2,Smoke\n3-5,A crow\n6,Rain',
    'Omens,1d6\nSmoke,1-2\nA crow,3-5\nRain,6',
    'Omens\nSmoke,1-2\nA crow,3-5\nRain,6',
    'id,Roll,Weight,Omens\n1,1-2,2,Smoke\n2,3-5,3,A crow\n3,6,1,Rain',
    'Omens\n1,2,Smoke\n3,5,A crow\n6,6,Rain',
    'Omens,Min,Max\nSmoke,1.0,2.0\nA crow,3.0,5.0\nRain,6.0,',
    'd6,Omens\n\'1-2,Smoke\n"=""3-5""",A crow\n６,Rain',
    'd6,Omens\n1-2,Smoke\nd6,Omens\n3-5,A crow\n6,Rain',
    'd6 Omens\n1-2\tSmoke\n3-5\tA\ncrow\n6\tRain',
    'd6 Omens\n1–2 Smoke\n3 — 5 A crow\n6 Rain',
    'D6: Omens\n\n1‑2. Smoke\n\n3−5. A crow\n\n6. Rain',
    'Omens (1d6)\n(1-2) Smoke\n(3 to 5) A crow\n(6) Rain',
    'Omens:\n1-2: Smoke\n3-5 - A crow\n6+ Rain',
    '## Omens\nRoll 1d6 at dawn.\n- **1-2** Smoke\n- **3-5** A *crow*\n- **6** Rain\n\nThen travel on.',
    "== Omens ==\n* '''1-2''': Smoke\n* '''3-5''': A [[crow]]\n* '''6''': Rain",
    'd6 Omens\n1-2\nSmoke\n3-5\nA crow\n6\nRain',
    'd6 Omens\n1-2 Smoke\n\nd6 Omens\n3-5 A crow\n6 Rain',
    'd6 Omens\n6 Rain\n1-2 Smoke\n3-5 A crow',
    'd6 | Omens\n--|--\n2 or less | Smoke\n3, 4, 5 | A crow\n6 or more | Rain',
    '> [!note] Omens\n> | d6 | Result |\n> |---|---|\n> | 1-2 | Smoke |\n> | 3-5 | A crow |\n> | 6 | Rain |',
    '# Travel\n**Omens**\n\n| Roll | Result |\n|---|---|\n| 1-2 | Smoke |\n\n| 3-5 | A crow |\n| 6 | Rain |',
    '---\ntitle: Omens\n---\n| 1-2 | Smoke |\n|---|---|\n| 3-5 | A crow |\n| 6 | Rain |',
    'Omens\n| d6 | Result | d6 | Result |\n|-|-|-|-|\n| 1-2 | Smoke | 6 | Rain |\n| 3-5 | A crow | | |',
    '{|\n! colspan="2" | Omens\n|-\n|1&ndash;2||Smoke\n|-\n<!-- old\n|9||Snow\n-->\n|3{{ndash}}5||A crow\n|-\n|6||Rain',
    '```json\n{"name":"Omens","dice":"D6","rows":[{"from":1,"to":2,"text":"Smoke"},{"from":3,"to":5,"text":"A crow"},{"from":"6","text":"Rain"},]}\n```',
  ])('%j', (source) => expect(read(source)).toEqual([['Omens (d6)', '1-2 Smoke', '3-5 A crow', '6-6 Rain']]))
})

test.each([
  [['11-15', '16-21', '22-66'], 'd66'],
  [['1-65', '66', '67-00'], 'd100'],
  [['01-50', '51-00'], 'd100'],
  [['00-49', '50-99'], 'd100'],
  [['1-40', '41-66'], '1d66'],
  [['1-9', '0'], 'd10'],
  [['2-6', '7-9', '10+'], '2d6'],
  [['6-', '7-9', '10+'], '2d6'],
  [['3-10', '11-18'], '3d6'],
  [['1', '2', '3', '4', '5', '6', '7'], 'd7'],
  [['1-10', '11-17', '18+'], 'd20'],
])('the keys %j cover a %s', (keys, dice) => {
  expect(readTables(keys.map((key) => `${key},Smoke`).join('\n'))).toMatchObject([{ dice, problems: [] }])
})

test('2d6 above keys from 11 to 66 means tens and units', () => {
  expect(readTables('2d6 Omens\n11-36 Smoke\n41-66 Rain')).toMatchObject([{ dice: 'd66', problems: [] }])
})

test('bare lines, and a square of six by six, take the results of a d66 in order', () => {
  const texts = [1, 2, 3, 4, 5, 6].map((tens) => [1, 2, 3, 4, 5, 6].map((units) => `Omen ${tens}${units}`))
  const square = ['| |1|2|3|4|5|6|', '|-|-|-|-|-|-|-|', ...texts.map((row, at) => `|${at + 1}|${row.join('|')}|`)]
  for (const lines of [['d66 Omens', ...texts.flat()], square]) {
    expect(readTables(lines.join('\n'))[0].rows.map(({ from }) => `Omen ${from}`)).toEqual(texts.flat())
  }
})

test.each([
  'd2 Dawn\nSmoke\nRain\nd2 Dusk\nOwls\nFog',
  'd2 Dawn\n\nSmoke\n\nRain\n\nd2 Dusk\n\nOwls\n\nFog\n\nRoll again each day.',
  'Dawn\n1. Smoke\n2. Rain\n\nSome prose goes here.\n\nDusk\n1. Owls\n2. Fog',
  'd2,Dawn\n1,Smoke\n2,Rain\n\nd2 Dusk\nOwls\nFog',
  'Dawn (d2)\n1 Smoke\n2 Rain\n\nDusk\n\nd2;Result\n1;Owls\n2;Fog',
  '# Dawn\n1. Smoke\n1. Rain\n# Dusk\n  - 1 Owls\n  - 2 Fog',
  'Dawn\n1 Smoke\n2 Rain\nDusk\n1 Owls\n2 Fog',
  'Dawn,\n1,Smoke\n2,Rain\n,\nDusk,\n1,Owls\n2,Fog',
  'd2,Dawn\n1,Smoke\n2,Rain\nd2,Dusk\n1,Owls\n2,Fog',
  '## Dawn (d2)\n- Smoke\n- Rain\n## Dusk\n|d2|Result|\n|-|-|\n|1|Owls|\n|2|Fog|',
  '# Travel\n|d2|Dawn|\n|-|-|\n|1|Smoke|\n|2|Rain|\n\n|d2|Dusk|\n|-|-|\n|1|Owls|\n|2|Fog|',
  '== Dawn (d2) ==\n# Smoke\n# Rain\n== Dusk (d2) ==\n# Owls\n# Fog',
  '[{"name":"Dawn","results":["Smoke","Rain"]},{"name":"Dusk","results":["Owls","Fog"]}]',
])('two tables in %j', (source) => {
  expect(read(source)).toEqual([
    ['Dawn (d2)', '1-1 Smoke', '2-2 Rain'],
    ['Dusk (d2)', '1-1 Owls', '2-2 Fog'],
  ])
})

test.each([
  ['d2,Omen\n1,Smoke, then ash\n2,Rain', 'Smoke, then ash'],
  ['1,Smoke, then ash\n2,Rain', 'Smoke, then ash'],
  ['1\t"Halt!" he cries\n2\tRain', '"Halt!" he cries'],
  ['1,"Smoke\nand ash"\n2,Rain', 'Smoke and ash'],
  ['1 Lose 1, 2, or 3 teeth\n2 Rain', 'Lose 1, 2, or 3 teeth'],
  ['1 <name> pays 2*3*4 coins to old_man_river\n2 Rain', '<name> pays 2*3*4 coins to old_man_river'],
  ['1 A ﬁre burns for\n2 days\n2 Rain', 'A fire burns for 2 days'],
  ['d2 Loot\n3 goats\n10 coins', '3 goats'],
  ['d2 Loot,\n"Salt, gray",\nRain,', 'Salt, gray'],
  ['1 - 2 wolves\n2 - Rain', '2 wolves'],
  ['1 It deals\n1d6 damage\n2 Rain', 'It deals 1d6 damage'],
  ['d2 Loot\n1,000 coins\n2,000 beads', '1,000 coins'],
  ['{|\n|1||rowspan=2|Rain\n|-\n|2\n|}', 'Rain'],
  ['{|\n|1||{{color|red|[[Fire|smoke]]}} [https://example.org rises]\n|-\n|2||Rain\n|}', 'red smoke rises'],
])('the first row of %j is %j', (source, text) => {
  expect(readTables(source)).toMatchObject([{ dice: 'd2', rows: [{ text }, { from: 2 }], problems: [] }])
})

test('beside a table, a numbered list counts if it fills a die', () => {
  const list = (length) => Array.from({ length }, (_, at) => `${at + 1}. Smoke\n`).join('')
  const tables = readTables(`# Steps\n${list(5)}# Rumors\n${list(6)}# Omens\n|d2|Omen|\n|-|-|\n|1-2|Rain|`)
  expect(tables.map(({ name }) => name)).toEqual(['Rumors', 'Omens'])
})

describe('problems', () => {
  const problems = (source) => readTables(source).flatMap((table) => table.problems)

  test('gaps and overlaps are named by line, and a d66 skips from 16 to 21', () => {
    expect(problems('d66 Omens\n11-15 Smoke\n22-41 Rain\n36-42 Fog\n43-64 Hail')).toEqual([
      'Line 3: there is a gap before this row. Nothing covers 16-21.',
      'Line 4: this row overlaps line 3. Both cover 36-41.',
      'Line 5: there is a gap after this row. Nothing covers 65-66.',
    ])
  })

  test.each(['02-Jan', 'Jan-02', '1/2/2026', '2026-01-02', '01. Feb', '2-févr.', '46024'])('%s is a date', (date) => {
    expect(problems(`d6;Omen\n${date};Smoke\n3-6;Rain`)[0]).toMatch(`Line 2: "${date}" is a date`)
  })

  test.each([
    ['d6,Omen\n1-3,"Smoke\nand ash"\nfour,Fog\n4-6,Rain', 'Line 4: cannot read "four" as a roll.'],
    ['d6,Omen\n1-3,Smoke\n,Fog\n4-6,Rain', 'Line 3: "Fog" has no roll'],
    ['d6 Omens\n1-3 Smoke\n4-x Fog\n4-6 Rain', 'Line 3: cannot read "4-x"'],
    ['d6 Omens\n02-Jan Fog\n1-6 Rain', 'Line 2: "02-Jan" is a date'],
    ['d6 Omens\n1-6 Smoke\n5-3 Fog', 'Line 3: 5-3 runs backward.'],
    ['d66 Omens\n11-20 Smoke\n21-66 Fog', 'Line 2: 20 cannot be rolled on d66.'],
    ['d2 Omens\nSmoke\nFog\nRain', 'Line 4: 3 cannot be rolled on d2.'],
    ['d6,Omen\n1-6,Smoke\n1-99999999999,Fog', 'Line 3: cannot read "1-99999999999"'],
    [
      '{"formula":"1d6",\n"results":[{"range":[1,6],"text":"Smoke"},\n{"weight":1,"text":"Fog"}]}',
      'Line 3: "Fog" has no roll',
    ],
    ['{"results":[{"range":[1,6],"text":"Smoke"}],\n"formula":"1d6+@luck"}', 'Line 2: Cresset cannot roll "1d6+@luck"'],
  ])('%j', (source, problem) => expect(problems(source)).toEqual([expect.stringContaining(problem)]))

  test('a table whose every key is unreadable is still shown, with the first hundred named', () => {
    const [table] = readTables(`| d66 | Omen |\n|-|-|\n${'| 1-3.1 | Smoke |\n'.repeat(150)}`)
    expect(table).toMatchObject({ dice: 'd66', rows: [] })
    expect(table.problems.slice(-2)).toEqual([expect.stringContaining('Line 102'), 'And 51 more.'])
  })

  test('the editor names rows, in the order they are shown', () => {
    const rows = [
      { from: 7, to: 11, text: '' },
      { from: 2, to: 7, text: '' },
    ]
    expect(problemsOf({ name: '', dice: '2d6', rows })).toEqual([
      'Row 1: this row overlaps row 2. Both cover 7.',
      'Row 1: there is a gap after this row. Nothing covers 12.',
    ])
  })
})

test.each([
  ['', /No random table/],
  ['## Harm (1d6)\nIn 1402 it rained, and\n12 houses fell.\n\n1d6 damage is usual.', /No random table/],
  ['| Magnitude | Fire |\n|-|-|\n| First | 5 |\n| Second | 10 |', /No random table/],
  ['{"name":"Not a table"}', /No random table/],
  ['{\n"name": "Omens"\n"results": []}', /^Line 3: .*comma expected/],
  [`{"a":${'['.repeat(100_000)}`, /nested too deeply/],
  ['1 a\n'.repeat(250_001), /over 250,000 rows/],
  ['PK\x03\x04\x14', /workbook/],
  [new Uint8Array(MAX_SOURCE_BYTES + 1), /over 5 MB/],
  ['é'.repeat(MAX_SOURCE_BYTES / 2 + 1), /over 5 MB/],
])('refusal %#', (source, message) => {
  expect(() => readTables(source)).toThrow(
    expect.objectContaining({ code: expect.any(String), message: expect.stringMatching(message) }),
  )
})

describe('columns', () => {
  const OMENS = ['Omens (d6)', '1-3 Smoke', '4-5 A crow', '6-6 Rain']
  const foundry = (results, formula = '') => JSON.stringify({ name: 'Omens', formula, results })

  test.each([
    'id;roll;sign;dire;days\n1;1-3;Smoke;false;0\n2;4-5;A crow;true;2\n3;6;Rain;no;9',
    '1;1-3;Smoke\n2;4-5;A crow\n3;6;Rain',
    'Sign,Weight\nSmoke,3\nA crow,2\nRain,1',
    'Omens\n\n#,Weight,Sign\n1,3,Smoke\n2,2,A crow\n3,1,Rain',
    'Sign,Weight\nSmoke,3\nA crow,2\nRain,1\nTotal,6',
    'Roll,Sign,Book,Days\n1-3,Smoke,Core,n/a\n4-5,A crow,Core,2\n6,Rain,Core,9',
    'Sign,Max,Min\nSmoke,3,1\nA crow,5,4\nRain,6,6',
    'Sign;Chance\nSmoke;0,3\nA crow;0,2\nRain;0,1',
    '| Sign | Weight |\n|-|-|\n| Smoke | 3 |\n| A crow | 2 |\n| Rain | 1 |',
    '| | | | |\n|-|-|-|-|\n| **d6** | **Sign** | **d6** | **Sign** |\n| 1-3 | Smoke | 6 | Rain |\n| 4-5 | A crow | | |',
    '1-3,Smoke,6,Rain\n4-5,A crow,,',
    '# Omens (d6)\n## Day\n|d6|Sign|\n|-|-|\n|1-3|Smoke|\n## Night\n|d6|Sign|\n|-|-|\n|4-5|A crow|\n|6|Rain|',
    '# Omens\n## Day\n1-3 Smoke\n## Night\n4-5 A crow\n6 Rain',
    '# Kit\n* 2d4 Copper Bits\n* Sling (d4)\n* Bread\n# Omens\n1-3 Smoke\n4-5 A crow\n6 Rain',
    foundry([{ text: 'Smoke', weight: 3 }, { text: 'A crow', weight: 2 }, { text: 'Rain' }]),
    foundry(
      [
        ['Smoke', 3],
        ['A crow', 2],
        ['Rain', 1],
      ].map(([text, weight]) => ({ text, weight, range: [1, 1] })),
    ),
  ])('a file named Omens holds %j', (source) => expect(readTables(source, 'Omens').map(brief)).toEqual([OMENS]))

  test.each([
    ['2d6 + 1', [3, 7, 8, 13], ['Omens (2d6)', '2-6 Smoke', '7-12 Rain']],
    ['1d6-2', [-1, 0, 1, 4], ['Omens (d6)', '1-2 Smoke', '3-6 Rain']],
    ['1d8+1d12', [2, 4, 5, 20], ['Omens (d96)', '1-6 Smoke', '7-96 Rain']],
    ['1d6-1d4', [-3, 0, 1, 5], ['Omens (d24)', '1-10 Smoke', '11-24 Rain']],
    ['2d20kh', [1, 10, 11, 20], ['Omens (d400)', '1-100 Smoke', '101-400 Rain']],
    ['1d4*10', [1, 15, 16, 100], ['Omens (d4)', '1-1 Smoke', '2-4 Rain']],
  ])('a Foundry table rolled on %s keeps its odds', (formula, ends, expected) => {
    const results = ['Smoke', 'Rain'].map((text, at) => ({ text, range: ends.slice(at * 2, at * 2 + 2) }))
    const [table] = readTables(foundry(results, formula))
    expect([brief(table), table.problems]).toEqual([expected, []])
  })

  test('no column is dropped unnamed', () => {
    const row = (first, mark) => [first, ...Array.from({ length: 44 }, (_, at) => `${mark} ${at}`)].join()
    const [{ problems }] = readTables([row('d2', 'Sign'), row(1, 'Smoke'), row(2, 'Rain')].join('\n'))
    expect(problems).toEqual([expect.stringContaining('after the 40th')])
  })

  test.each([
    'd2,Hue,Details,Scent\n1,Red,Dull,Tar\n2,Blue,,Salt',
    '{|\n! d2 !! Hue !! Details !! Scent\n|-\n| 1 || Red || Dull || Tar\n|-\n| 2 || Blue || || Salt\n|}',
  ])('each column of results is a table, and a description joins its result: %j', (source) => {
    expect(read(source)).toEqual([
      ['Hue (d2)', '1-1 Red — Dull', '2-2 Blue'],
      ['Scent (d2)', '1-1 Tar', '2-2 Salt'],
    ])
  })

  test('tables side by side that each start at 1 stay apart, as does a d66 after a d10', () => {
    expect(readTables('d2,Dawn,d2,Dusk\n1,Smoke,1,Owls\n2,Rain,2,Fog').map(({ name }) => name)).toEqual([
      'Dawn',
      'Dusk',
    ])
    expect(readTables('# A\n1-5 Smoke\n6-10 Rain\n# B\n11-36 Owls\n41-66 Fog').map(({ dice }) => dice)).toEqual([
      'd10',
      'd66',
    ])
  })

  test('a d66 may have a column for each die', () => {
    expect(read('Tens,Units,Toll\n1-5,1-6,Salt\n6,1-2,Iron\n,3-5,Wine\n6,6,Blood')).toEqual([
      [
        'Toll (d66)',
        ...[1, 2, 3, 4, 5].map((tens) => `${tens}1-${tens}6 Salt`),
        '61-62 Iron',
        '63-65 Wine',
        '66-66 Blood',
      ],
    ])
  })

  test.each([
    ['d2,Toll\n1,Pay 2*Wits or *all* of [it](now) <b>\n2,Rain', 'Pay 2*Wits or *all* of [it](now) <b>'],
    ['d2 Toll\n1 Pay 2*Wits and 3*rank\n2 Rain', 'Pay 2*Wits and 3*rank'],
    ['d2 Toll\n1 -2 to hit\n2 -1 to Wits', '-2 to hit'],
    ['| d2 | Toll |\n|-|-|\n| 1 | Salt | iron |\n| 2 | Rain | |', 'Salt | iron'],
    ['d2,Toll,Page\n1,Salt,p. 4\n2,Rain,p. 9', 'Salt'],
    ['d2,Gold\n1,50\n2,200', '50'],
    [foundry(['[[/r 2d4 # how many]] monks', 'Rain']), '2d4 monks'],
  ])('the first row of %j is %j', (source, text) => {
    expect(readTables(source)).toMatchObject([{ dice: 'd2', rows: [{ text }, { from: 2 }], problems: [] }])
  })

  test.each([
    ['Sign,Weight\nSmoke,1\nFog,2\n,\nRain,1', 'd4'],
    ['Tens,Units,Sign\n1,1-3,Smoke\n,,\n1,4-6,Fog\n2-6,1-6,Rain', 'd66'],
  ])('an empty row does not part %j', (source, dice) => {
    expect(readTables(source)).toMatchObject([
      { dice, rows: expect.arrayContaining([expect.objectContaining({ text: 'Rain' })]), problems: [] },
    ])
  })

  test('a weight that cannot be used is named', () => {
    expect(read('Sign,Weight\nFog,lots\nHail,0\nSmoke,1\nRain,1')).toEqual([
      [
        'Sign (d2)',
        '1-1 Smoke',
        '2-2 Rain',
        expect.stringMatching(/^Line 2: .*"lots" as a weight/),
        expect.stringMatching(/^Line 3: .*above 0/),
      ],
    ])
  })

  test('a Foundry pack has a table on each line, and a later line edits or deletes one', () => {
    const lines = [
      { _id: 'a', name: 'Dawn', results: ['Mist', 'Rain'] },
      { _id: 'b', name: 'Noon', results: ['Heat', 'Dust'] },
      { _id: 'c', name: 'Dusk', results: ['Owls', 'Fog'] },
      { _id: 'a', name: 'Dawn', results: ['Smoke', 'Rain'] },
      { _id: 'b', $$deleted: true },
    ]
    expect(read(lines.map((line) => `${JSON.stringify(line)}\r\n`).join(''))).toEqual([
      ['Dawn (d2)', '1-1 Smoke', '2-2 Rain'],
      ['Dusk (d2)', '1-1 Owls', '2-2 Fog'],
    ])
  })

  test('the GM’s choice of columns and header replaces the guess', () => {
    const source = '| Smoke | 3 | Gray |\n|-|-|-|\n| Rain | 1 | Cold |\n| Fog | 4 | Thick |'
    const [{ id, isGuessed, results }] = readSource(source)
    expect([isGuessed, results]).toEqual([false, []])
    const chosen = (roles) =>
      readSource(source, 'Omens', { [id]: { headed: false, roles } })[0].results.map(({ table }) => brief(table))
    expect(chosen(['result', 'weight', 'detail'])).toEqual([
      ['Omens (d8)', '1-3 Smoke — Gray', '4-4 Rain — Cold', '5-8 Fog — Thick'],
    ])
    expect(chosen(['unused', 'unused', 'result'])).toEqual([['Omens (d3)', '1-1 Gray', '2-2 Cold', '3-3 Thick']])
  })
})

describe('columns that only look like rolls or results', () => {
  test('the rolls are the column that covers a die, whatever another is headed', () => {
    expect(read('id;move;range\n1;Snap;2\n2;Pounce;0\n3;Howl;2\n4;Flee;0')).toEqual([
      ['move (d4)', '1-1 Snap', '2-2 Pounce', '3-3 Howl', '4-4 Flee'],
    ])
  })

  test('a mistyped roll is named, and an index does not take its place', () => {
    expect(readTables('id,roll,omen\n1,1,Owl\n2,1,Hare\n3,4,Crow')[0].problems.join()).toMatch(/overlaps/)
  })

  test('a column with many blanks is offered, and is no table', () => {
    const source = 'd4,unit,wound\n1,,Bruise\n2,,Sprain\n3,hour,Burn\n4,week,Break'
    expect(read(source)).toEqual([['wound (d4)', '1-1 Bruise', '2-2 Sprain', '3-3 Burn', '4-4 Break']])
    expect(readSource(source)[0].columns.map(({ role }) => role)).toEqual(['roll', 'unused', 'result'])
  })

  test('columns of effects and tags become part of each row, in the form that play reads', () => {
    const [{ rows }, other] = readTables('d2,Tags,Price,Effect\n1,"Road, Blood",A split lip,1d4 damage\n2,,A chill,')
    expect([other, rows[1].text]).toEqual([undefined, 'A chill'])
    expect(readRow(rows[0].text)).toMatchObject({
      text: 'A split lip',
      effects: '1d4 damage',
      paths: ['blood', 'road'],
    })
  })
})
