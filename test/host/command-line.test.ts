import { once } from 'node:events'
import { copyFileSync, existsSync, readdirSync, renameSync, truncateSync, writeFileSync } from 'node:fs'
import { dirname, join } from 'node:path'
import { describe, expect, test } from 'vitest'
import { LIMITS } from '../../src/core/words'
import { Backups } from '../../src/host/backups/backups'
import { games } from '../../src/host/games/rulebook'
import { preset, presetFile } from '../homebrew/games'
import { scratchFolder } from '../support/table'
import {
  answersIn,
  ASHA,
  asLines,
  campaignWith,
  cresset,
  datedBackups,
  dial,
  home,
  newPath,
  note,
  notesIn,
  serving,
  start,
} from './support'

const EXAMPLES = `\
{"type":"sorcerer.add","id":"asha","name":"Asha","role":"player","system":"secret-fire","sheet":{"path":"blood","rank":3,"apprenticeRank":1,"mind":2,"armor":"light","firstReturnsAt":"midnight","moonPhase":"full"}}
{"type":"secret-fire.cast","sorcerer":"asha","title":"Boiling blood","domain":"harm","magnitude":"first","favor":"cost","dice":[4,2]}
{"type":"secret-fire.cast","sorcerer":"asha","domain":"travel","magnitude":"first","strain":"magnitude","dice":[6,5],"overdraw":true}
{"type":"secret-fire.mark","sorcerer":"asha","text":"Her blood runs warm for days"}
{"type":"journal.note","text":"The widow lied","visibility":"gm"}
{"type":"clock.advance","minutes":90}
{"type":"undo"}
{"type":"redo"}
`
const ONE_LINE = /^[^\n]+\n$/
const printed = async (...args) => JSON.parse((await cresset(args)).out)
const occasionsOf = (file) => datedBackups(new Backups(join(home(), 'Backups')), file).map(({ occasion }) => occasion)

describe('run', () => {
  test('makes the file and plays a scene, which show and export then print for each audience', async () => {
    const file = newPath()
    const { out, err, code } = await cresset(['run', 'Jhelum.cresset'], EXAMPLES, { cwd: dirname(file) })
    const answers = answersIn(out)
    expect({ err, code }).toEqual({ err: '', code: 0 })
    expect(answers.map(({ ok }) => ok)).toEqual(Array(8).fill(true))
    expect(answers[1]).toMatchObject({ total: 11, succeeded: true })
    expect(answers[2]).toMatchObject({ total: 16, succeeded: true, warnings: [expect.stringContaining('Overdrawn')] })
    expect(readdirSync(dirname(file))).toEqual(['Jhelum.cresset'])

    expect((await printed('show', file)).sorcerers).toMatchObject([
      { id: 'asha', name: 'Asha', system: 'secret-fire', fire: { current: -3, max: 13 }, marks: [{}] },
    ])
    expect((await printed('show', file, '--audience', 'players')).sorcerers[0]).not.toHaveProperty('id')
    const [players, gm] = await Promise.all(
      [[], ['--audience', 'gm']].map(
        async (more) => (await cresset(['export', file, '--format', 'markdown', ...more])).out,
      ),
    )
    expect(players).toContain('Boiling blood')
    expect(players).not.toContain('The widow lied')
    expect(gm).toContain('The widow lied')
  })

  test('goes on after a refusal, and then exits 1', async () => {
    const file = newPath()
    const input = `not json\nnull\n${asLines({ type: 'dance' }, { type: 'clock.advance', minutes: 'ten' }, note('after'))}`
    const { out, err, code } = await cresset(['run', file], input)
    expect({ err, code }).toEqual({ err: '', code: 1 })
    expect(answersIn(out)).toMatchObject([
      { ok: false, error: { code: 'invalid', message: expect.stringContaining('Line 1') } },
      { ok: false, error: { code: 'invalid' } },
      { ok: false, error: { code: 'unknown-command' } },
      { ok: false, error: { code: 'invalid', message: expect.stringContaining('"minutes"') } },
      { ok: true },
    ])
    expect(notesIn(file)).toEqual(['after'])
  })

  test('reads a byte order mark, CRLF, blank lines, any script and a last line with no ending', async () => {
    const file = newPath()
    const texts = ['one', 'line\u2028separator', 'अग्नि 🔥'.repeat(2_000), 'आग'.repeat(9_000)]
    const input = `\uFEFF${texts.map((text) => JSON.stringify(note(text))).join('\r\n\r\n  \n')}`
    const { out, code } = await cresset(['run', file], input)
    expect([code, answersIn(out).length]).toEqual([0, 4])
    expect(notesIn(file)).toEqual(texts)
  })

  test('refuses a line that is too long, and reads the next', async () => {
    const input = asLines(note('x'.repeat(LIMITS.messageBytes)), note('after'))
    expect(answersIn((await cresset(['run', newPath()], input)).out)).toMatchObject([
      { error: { code: 'limit' } },
      { ok: true },
    ])
  })

  test('backs up at the end of a session', async () => {
    const file = newPath()
    await cresset(['run', file], asLines(note('one'), { type: 'session.start' }, note('two')))
    expect(occasionsOf(file)).toEqual(['end of session 1'])
  })

  test.skipIf(process.platform === 'win32')(
    'answers each line as it comes, and writes nothing to a file replaced under it',
    async () => {
      const [file, older] = [campaignWith(), newPath()]
      copyFileSync(file, older)
      const { child, exited } = start(['run', file])
      const say = async (command) => {
        child.stdin.write(asLines(command))
        return JSON.parse((await once(child.stdout, 'data'))[0])
      }
      expect(await say(note('first'))).toMatchObject({ ok: true })
      renameSync(older, file)
      for (const text of ['second', 'third'])
        expect(await say(note(text))).toMatchObject({ error: { code: 'replaced' } })
      child.stdin.end()
      expect(await exited).toBe(1)
      expect(notesIn(file)).toEqual([])
    },
  )
})

describe('printing', () => {
  const longLog = () =>
    campaignWith(...Array.from({ length: 150 }, (_, nth) => note(`${'ash '.repeat(4_000)}end${nth}`)))

  test('a long log reaches a slow reader whole', async () => {
    const { child, exited } = start(['export', longLog(), '--format', 'json'])
    let out = ''
    for await (const chunk of child.stdout.setEncoding('utf8')) {
      out += chunk
      await new Promise((resolve) => setTimeout(resolve, 5))
    }
    expect(await exited).toBe(0)
    expect(JSON.stringify(JSON.parse(out))).toContain('end149')
  })

  test.skipIf(process.platform === 'win32')('a reader that stops early is no error', async () => {
    const through = ['sh', '-c', '"$@" | head -c 5', 'sh']
    expect(await cresset(['export', longLog()], '', { through })).toMatchObject({
      err: '',
      out: expect.stringMatching(/^.{5}$/s),
    })
  })

  test('export takes one session, before or after the file', async () => {
    const file = campaignWith(note('first night'), { type: 'session.start' }, note('second night'))
    const { out } = await cresset(['export', '--session', '2', file])
    expect([out.includes('first night'), out.includes('second night')]).toEqual([false, true])
  })

  test('schema lists every command', async () => {
    const schema = JSON.stringify(await printed('schema'))
    for (const type of ['sorcerer.add', 'undo', ...games.flatMap(({ commands }) => commands.map(({ type }) => type))])
      expect(schema).toContain(`"const":"${type}"`)
  })

  test('tables prints what a file holds', async () => {
    const source = join(scratchFolder(), 'Omens.txt')
    writeFileSync(source, '1-3 A crow\n4-6 A comet\n')
    const rows = [
      { from: 1, to: 3, text: 'A crow' },
      { from: 4, to: 6, text: 'A comet' },
    ]
    expect(await printed('tables', source)).toMatchObject([
      { name: 'Omens', dice: expect.stringMatching(/d6$/), rows, problems: [] },
    ])
  })
})

test('game passes a preset, and names the field of a bad file', async () => {
  expect(await printed('game', presetFile('mana'))).toEqual({ name: 'Mana', problems: [] })
  const source = join(scratchFolder(), 'Ours.json')
  writeFileSync(source, JSON.stringify({ ...preset('mana'), roll: { kind: 'sum', dice: '2d6', target: 'teir' } }))
  const { out, code } = await cresset(['game', source])
  expect([code, JSON.parse(out).problems]).toEqual([1, [expect.stringContaining('"roll.target" uses “teir”')]])
})

test('calendar prints a day of a file, and what could not be kept', async () => {
  const source = join(scratchFolder(), 'Isles.json')
  const months = [
    { name: 'Feast', numberOfDays: 1, intercalary: true },
    { name: 'Frost', numberOfDays: 30 },
  ]
  writeFileSync(
    source,
    JSON.stringify({ calendar: { currentDate: { year: 9, month: 1, day: 1 }, months, year: { yearNames: ['Ox'] } } }),
  )
  expect(await printed('calendar', source, '--plus', '-2')).toEqual({
    name: 'Isles',
    today: { year: 9, month: 'Feast', day: 1, weekday: null, text: 'Feast 9' },
    moons: [],
    events: [],
    problems: [expect.stringContaining('Ox')],
  })
})

test.each([
  ['calendar missing.json', 'missing.json'],
  ['show missing.cresset', 'no campaign at'],
  ['export missing.cresset', 'no campaign at'],
  ['tables missing.txt', 'missing.txt'],
  ['tables .', 'cannot be read'],
  ['run nowhere/new.cresset', 'no folder'],
  ['run Jhelum.cresset/new.cresset', 'no folder'],
  ['run .', 'not a Cresset campaign'],
  [`run ${'n'.repeat(300)}.cresset`, 'cannot be opened'],
  ['run', 'file'],
  ['--no-open nowhere/new.cresset', 'no folder'],
  ['--no-open shwo', 'no such command'],
  ['--no-open --demo chess', 'secret-fire'],
  ['--no-open --port 70000', '0 to 65535'],
  ['show Jhelum.cresset --audience all', 'gm, players'],
  ['export Jhelum.cresset --format doc', '"markdown"'],
  ['export Jhelum.cresset --session 9', 'session'],
  ['export Jhelum.cresset --session two', 'whole number'],
])('cresset %s says what is wrong in one line, and makes nothing', async (line, words) => {
  const cwd = dirname(campaignWith())
  const { out, err, code } = await cresset(line.split(' '), '', { cwd })
  expect({ out, code }).toEqual({ out: '', code: 1 })
  expect(err).toMatch(ONE_LINE)
  expect(err).toContain(words)
  expect(readdirSync(cwd)).toEqual(['Jhelum.cresset'])
})

describe('the browser edition', () => {
  const screenOf = async ({ gmUrl }) => (await (await dial(gmUrl)).calls.screen()).value

  test('prints both addresses, makes its file, and stops cleanly with a last backup', async () => {
    const file = newPath()
    const { child, exited, lines, gmUrl, playerUrl } = await serving([file])
    expect(lines[0]).toMatch(/^GM screen: http:\/\/127\.0\.0\.1:[1-9]\d+\/gm\/[\w-]{22}\/$/)
    expect(lines[1]).toMatch(/^Player display: http:\/\/127\.0\.0\.1:[1-9]\d+\/player\/[\w-]{22}\/$/)
    for (const url of [gmUrl, playerUrl]) expect(await (await fetch(url)).text()).toContain('<script')
    await (await dial(gmUrl)).act(ASHA)
    if (process.platform === 'win32') return
    child.kill('SIGTERM')
    expect(await exited).toBe(0)
    const backups = datedBackups(new Backups(join(home(), 'Backups')), file)
    expect((await printed('show', join(home(), 'Backups', backups[0].id))).sorcerers).toHaveLength(1)
  })

  test('refuses a port that is in use', async () => {
    const { port } = new URL((await serving([])).gmUrl)
    const { err, code } = await cresset(['--no-open', '--port', port])
    expect([code, err]).toEqual([
      1,
      `Port ${port} cannot be used (EADDRINUSE). Choose another, or 0 for any free one.\n`,
    ])
  })

  test.each(games.map(({ id }) => id))('--demo %s starts in a file of its own', async (system) => {
    const { app, campaign } = await screenOf(await serving(['--demo', system]))
    expect(dirname(app.file)).toBe(join(home(), 'Demos'))
    expect(campaign.sorcerers.map((sorcerer) => sorcerer.system)).toContain(system)
  })

  test('--demo fills a new FILE, and leaves an old one as it is', async () => {
    const [fresh, old] = [newPath(), campaignWith()]
    const [filled, kept] = await Promise.all(
      [fresh, old].map(async (file) => screenOf(await serving(['--demo', 'secret-fire', file]))),
    )
    expect(existsSync(fresh) && filled.campaign.sorcerers.length).toBeGreaterThan(0)
    expect(kept).toMatchObject({ app: { file: old }, campaign: { sorcerers: [] } })
  })

  test('serves a damaged campaign’s backups, and exits if there are none', async () => {
    const [file, unknown] = [campaignWith(), campaignWith()]
    await cresset(['run', file], asLines(note('kept'), { type: 'session.start' }))
    for (const one of [file, unknown]) truncateSync(one, 4096)
    expect(await cresset(['--no-open', unknown])).toMatchObject({ code: 1, err: expect.stringContaining('damaged') })
    const { calls } = await dial((await serving([file])).gmUrl)
    await calls.restoreBackup((await calls.backups()).value[0].id)
    expect(notesIn((await calls.screen()).value.app.file)).toEqual(['kept'])
  })
})

test('foes and spells print what a file holds, and refuse one that holds none', async () => {
  const source = join(scratchFolder(), 'Marsh.csv')
  writeFileSync(source, 'Name;HP;Attack\nHeron;4;Beak +1, d4\n')
  const stats = { numbers: {}, attacks: [{ name: 'Beak', bonus: 1, damage: 'd4' }], counters: [] }
  expect(await printed('foes', source)).toEqual([{ name: 'Heron', health: 4, stats, notes: '', problems: [] }])
  expect(await cresset(['spells', source])).toMatchObject({ code: 1, out: '' })
  writeFileSync(source, 'Spell;Level\nMist;2\n')
  expect(await printed('spells', source)).toMatchObject([{ name: 'Mist', tier: 2, problems: [] }])
})
