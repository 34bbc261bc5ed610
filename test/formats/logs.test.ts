import Papa from 'papaparse'
import { expect, test } from 'vitest'
import { LOG_FORMATS } from '../../src/formats/logs'
import { chapter, ferry, line, log, writeLog } from './sample-log'

const written = (log, format, options?) => writeLog(log, format, options).parts.join('\n')

test('Markdown reads as a story, with ordinary prose left as typed', () => {
  expect(written(log([ferry]), 'markdown', { wikiLinks: true }).split('\n')).toEqual([
    '---',
    'edition: "Players\' edition"',
    'campaign: "The Painted Mask"',
    'title: "Session 3: The Ferry"',
    'sessions: [3]',
    'sorcerers: ["Asha", "Mira"]',
    '---',
    ...[
      ['# Session 3: The Ferry'],
      ['*The Painted Mask*'],
      ['*Day 3, 23:40 to Day 4, 06:00*'],
      ['## Warehouse'],
      ['**Day 3, 23:40 · Round 1**'],
      [
        "[[Asha]] boils a thug's blood (4 damage), & he drops the lamp!",
        '> First Harm: 4 + 2 + Mind 2 + rank 3 = 11 against 9  ',
        '> -4 Fire, 9 of 13 left',
      ],
      ['[[Mira]] is held. *(amended)*'],
      ['## Between scenes'],
      ['**Day 4, 06:00**'],
      ['The widow waits.  ', 'She has the mask.'],
      ['## Where everyone stands'],
      ['- **[[Asha]]:** 9 of 13 Fire'],
      ['## Still burning'],
      ['- **Door ward:** 6 hours left'],
    ].flatMap((block) => ['', ...block]),
    '',
  ])
})

test.each(['discord', 'mediawiki', 'html'])('%s gives a time once, and leaves ordinary prose as typed', (format) => {
  const text = written(log([{ ...ferry, span: '' }]), format)
  expect(text.split('Day 3, 23:40')).toHaveLength(2)
  for (const words of ["boils a thug's blood (4 damage)", 'First Harm: 4 + 2 + Mind 2 + rank 3 = 11', '-4 Fire']) {
    expect(text).toContain(words)
  }
  for (const words of ['amended', 'Where everyone stands', '6 hours left']) expect(text).toContain(words)
})

test.each(LOG_FORMATS)("in %s, only the GM's edition says GM, at the top and in its file name", (format) => {
  const gm = writeLog(log([ferry], { audience: 'gm' }), format, { wikiHeader: '{{Top}}' })
  expect(gm.fileName).toMatch(/^The Painted Mask - Session 003 \(GM\)\.[a-z]+$/)
  expect(gm.parts[0].replace(/^---\n/, '').split('\n')[0]).toContain('GM')
  expect(JSON.stringify(writeLog(log([ferry]), format))).not.toContain('GM')
})

test.each(LOG_FORMATS)('in %s, a secret entry is marked', (format) => {
  const edition = (secret) =>
    written(log([chapter({ lines: [line({ story: 'A lie', secret })] })], { audience: 'gm' }), format)
  expect(edition(true)).not.toBe(edition(false))
})

test.each(['markdown', 'discord', 'mediawiki', 'html'])('a grimoire in %s has no empty parts', (format) => {
  const harm = chapter({ session: null, title: 'Harm', lines: [line({ when: '', scene: '', story: 'Boiling blood' })] })
  const text = written(log([harm], { title: 'Grimoire', handle: 'Grimoire' }), format)
  expect(text).toMatch(/Grimoire.*Harm.*Boiling blood/s)
  expect(text).not.toMatch(/null|undefined|sessions|Between|stands|burning|<svg|rowspan|\*{4}|^#+ *$/m)
})

test.each([
  ['../../etc/passwd', 'etc passwd - Session 003.md'],
  ['CON.x: "Ash" <1>?', 'CON x Ash 1 - Session 003.md'],
  ['-\n\u202e', 'Campaign - Session 003.md'],
  ['🔥'.repeat(99), `${'🔥'.repeat(27)} - Session 003.md`],
])('the campaign %j has a safe file name', (campaign, fileName) => {
  expect(writeLog(log([], { campaign }), 'markdown').fileName).toBe(fileName)
})

test("the GM's wiki header and footer go in as they are", () => {
  const text = written(log([ferry]), 'mediawiki', { wikiHeader: '{{Log|3}}', wikiFooter: '[[Category:Logs]]' })
  expect(text).toMatch(/^\{\{Log\|3\}\}\n.*\|\}\n\[\[Category:Logs\]\]\n$/s)
})

test('only whole names that are safe as titles are linked', () => {
  const lines = [line({ story: 'Asha’s aunt Ashara meets Asha Rai, !Asha and a|b. Asha(x)' })]
  const text = written(log([chapter({ lines })], { names: ['Asha', 'Asha Rai', 'a|b'] }), 'markdown', {
    wikiLinks: true,
  })
  expect(text).toContain('[[Asha]]’s aunt Ashara meets [[Asha Rai]], !Asha and a\\|b. [[Asha]] (x)')
})

test('a name in lower case is linked where it begins a sentence too', () => {
  const lines = [line({ story: 'The crone curses the crone.' })]
  const text = written(log([chapter({ lines })], { names: ['the crone'] }), 'markdown', { wikiLinks: true })
  expect(text).toContain('[[The crone]] curses [[the crone]].')
})

test("Obsidian's own syntax is escaped", () => {
  const lines = [line({ story: '==a== %%b%% $c$ #d e:: f ![[g]] ^h' })]
  expect(written(log([chapter({ lines })]), 'markdown')).toContain(
    String.raw`\==a\== \%%b\%% \$c\$ \#d e\:: f !\[\[g]] \^h`,
  )
})

test('Discord splits between entries, and warns in every message of the GM’s edition', () => {
  const lines = Array.from({ length: 200 }, (_, at) => line({ round: at, story: `Cast ${at}`, details: [`Sum ${at}`] }))
  const { parts } = writeLog(log([chapter({ lines })], { audience: 'gm' }), 'discord')
  expect(parts.length).toBeGreaterThan(3)
  for (const part of parts) expect(part).toMatch(/^\*\*GM's edition.*Round (\d+)\*\*\nCast \1\n-# Sum \1$/s)
})

test('a spreadsheet and a script get one row an entry', () => {
  const { data } = Papa.parse(written(log([ferry]), 'csv'), { header: true, skipEmptyLines: true })
  const { entries, chapters } = JSON.parse(written(log([ferry]), 'json'))
  expect(data.map(({ story }) => story)).toEqual(ferry.lines.map(({ story }) => story))
  expect(data[1]).toMatchObject({ session: '3', when: 'Day 3, 23:40', round: '1', who: 'Mira', amended: 'true' })
  expect(entries).toEqual(ferry.lines.map(({ secret, ...shown }) => ({ session: 3, chapter: 0, ...shown })))
  expect(chapters[0].pools).toEqual(ferry.pools)
})

test('a pool is charted, even overdrawn, empty or never moved', () => {
  const pools = [...ferry.pools, { name: 'Tuk', unit: 'Fire', max: 0, points: [0] }, { ...ferry.pools[0], points: [] }]
  const html = written(log([chapter({ pools })]), 'html')
  expect(html.match(/aria-label="[^"]*"/g)).toEqual([
    'aria-label="From 13 to 3; lowest -2"',
    'aria-label="From 0 to 0; lowest 0"',
  ])
  expect(html).not.toMatch(/NaN|Infinity/)
})
