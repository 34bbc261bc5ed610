import { once } from 'node:events'
import {
  copyFileSync,
  existsSync,
  readdirSync,
  readFileSync,
  renameSync,
  rmSync,
  truncateSync,
  writeFileSync,
} from 'node:fs'
import { dirname, join } from 'node:path'
import Sqlite from 'better-sqlite3'
import fc from 'fast-check'
import { expect, onTestFinished, test } from 'vitest'
import { sweepIf } from '../support/sweep'
import {
  ASHA,
  asLines,
  campaignWith,
  cresset,
  datedBackups,
  dial,
  home,
  hosting,
  inDatabase,
  newPath,
  note,
  notesIn,
  serving,
  soon,
  start,
} from './support'
import { posix, spareOf, troubleOn } from './trouble'

const inBackups = ({ id }) => join(home(), 'Backups', id)
const spares = () => readdirSync(join(home(), 'Backups'), { recursive: true }).filter((one) => /spare/.test(`${one}`))

/** Opens the file, plays the notes and closes it. */
async function evening(file, ...texts) {
  const { host, gm } = await hosting(file)
  for (const text of texts) await gm.act(note(text))
  await host.stop()
}

async function troubleOpening(file) {
  const { host, gm } = await hosting()
  await gm.calls.openCampaign(file)
  return { host, gm, trouble: troubleOn(gm) }
}

test('the spare on offer is of the campaign that was last open at the path', async () => {
  const [file, aside] = [campaignWith(), newPath()]
  await evening(file, 'X')
  renameSync(file, aside)
  renameSync(campaignWith(), file)
  await evening(file, 'Y')
  renameSync(aside, file)
  await evening(file)
  rmSync(file)
  const { gm, trouble } = await troubleOpening(file)
  await gm.calls.restoreBackup(trouble.spare.id)
  expect(notesIn(file)).toEqual(['X'])
})

test('a renamed campaign’s old path leads to the new, and leaves no spare behind', async () => {
  const [file, renamed] = [campaignWith(), newPath('Indus')]
  await evening(file, 'before')
  renameSync(file, renamed)
  await evening(renamed, 'after')
  expect(spares()).toHaveLength(1)

  const { gm, trouble } = await troubleOpening(file)
  expect(trouble).toMatchObject({ spare: null, elsewhere: renamed, message: expect.stringContaining(renamed) })
  const closing = (await gm.calls.backups()).value.find(({ occasion }) => occasion === 'on closing')
  expect((await gm.calls.lossIfRestored(closing.id)).value).toMatchObject({ entries: 1 })
  expect(await cresset(['run', file])).toMatchObject({ code: 1, err: expect.stringContaining(renamed) })

  rmSync(renamed)
  expect(notesIn(inBackups((await troubleOpening(file)).trouble.spare))).toEqual(['before', 'after'])
})

test('an older copy says where the later play is, until it has play of its own', async () => {
  const [file, older] = [campaignWith(), newPath()]
  copyFileSync(file, older)
  await evening(file, 'later')
  const { host, gm, trouble } = await troubleOpening(older)
  expect([host.file, trouble]).toMatchObject([older, { code: 'older', elsewhere: file }])
  await gm.act(note('apart'))
  await host.stop()
  expect((await troubleOpening(older)).trouble).toBeNull()
  const listed = host.backups.list(older).flatMap((backup) => notesIn(inBackups(backup)))
  expect(listed).not.toContain('later')
})

test.each([
  ['cut short', (file) => truncateSync(file, 5_000)],
  [
    'damaged where opening does not read',
    (file) => {
      const sql = "SELECT rootpage FROM sqlite_schema WHERE name = 'blobs'"
      const page = inDatabase(file, (db) => db.prepare(sql).pluck().get())
      writeFileSync(file, readFileSync(file).fill(0, (page - 1) * 4096, page * 4096))
    },
  ],
])('a file that was %s and restored sends the next start on to the restored file', async (_, harm) => {
  const file = campaignWith()
  await evening(file, 'before')
  harm(file)
  const { host, gm } = await troubleOpening(file)
  await host.backups.settled()
  await gm.calls.restoreBackup(troubleOn(gm).spare.id)
  await gm.act(note('after'))
  expect(host.trouble).toBeNull()
  const restored = host.file
  await host.stop()

  const { app } = (await (await dial((await serving([file])).gmUrl)).calls.screen()).value
  expect(app).toMatchObject({ file: restored, trouble: { code: 'restored', spare: null } })
  expect(notesIn(restored)).toEqual(['before', 'after'])
  expect(await cresset(['run', file])).toMatchObject({ code: 1, err: expect.stringContaining(restored) })
})

test('run refuses a deleted campaign, and names its spare', async () => {
  const file = newPath()
  await cresset(['run', file], asLines(note('kept')))
  rmSync(file)
  const { code, err } = await cresset(['run', file], asLines(note('lost')))
  expect([code, existsSync(file)]).toEqual([1, false])
  const { trouble } = await troubleOpening(file)
  expect(err).toContain(inBackups(trouble.spare))
  expect(notesIn(inBackups(trouble.spare))).toEqual(['kept'])
})

posix.each(['markdown', 'mediawiki', 'csv', 'html', 'json', 'discord', 'show'])(
  'output that fills the disk fails with the cause (%s)',
  async (format) => {
    const file = campaignWith(note('ember '.repeat(3_000)))
    const through = ['sh', '-c', `ulimit -f 1; exec "$@" > ${newPath()}`, 'sh']
    const args = format === 'show' ? ['show', file] : ['export', file, '--format', format]
    expect(await cresset(args, '', { through })).toMatchObject({ code: 1, err: expect.stringContaining('EFBIG') })
  },
)

test('a copy of a locked campaign is refused, and leaves no file', async () => {
  const file = campaignWith(note('kept'))
  const gm = await dial((await serving([file])).gmUrl)
  const other = new Sqlite(file).exec('BEGIN EXCLUSIVE')
  onTestFinished(() => void other.close())
  expect(await gm.calls.saveCopy(null)).toMatchObject({ error: { code: 'busy' } })
  expect(readdirSync(dirname(file))).toEqual(['Jhelum.cresset'])
})

test('a locked spare is told of, and catches up by itself when the lock ends', async () => {
  const { host, gm } = await hosting(campaignWith())
  const spare = spareOf(host)
  const other = new Sqlite(spare).exec('BEGIN IMMEDIATE')
  await gm.act(note('meanwhile'))
  await soon(() => expect(troubleOn(gm)?.message).toContain('Another program is holding'))
  other.close()
  await soon(() => expect([troubleOn(gm), notesIn(spare)]).toEqual([null, ['meanwhile']]))
})

test('the temporary file of a killed restore is cleared away, and a living Cresset’s is not', async () => {
  const file = campaignWith()
  const { child, exited } = start(['--version'])
  await exited
  const [dead, living] = [child.pid, process.pid].map((pid) => `.cresset-${pid}-00.tmp`)
  for (const name of [dead, `${dead}-journal`, living]) writeFileSync(join(dirname(file), name), '')
  await hosting(file)
  expect(readdirSync(dirname(file)).sort()).toEqual([living, 'Jhelum.cresset'])
})

test('backups past 2 GB go oldest first, but not the newest of a kind, nor one that diverged', async () => {
  const file = campaignWith()
  const { host, gm } = await hosting(file)
  const names = ['before the file was replaced', 'before an upgrade', 'end of session 1', 'end of session 2']
  for (const [nth, name] of names.entries()) {
    const path = join(dirname(spareOf(host)), `2020-01-0${nth + 1} 00.00.00.000Z ${name} [9-${nth}].cresset`)
    writeFileSync(path, '')
    truncateSync(path, 6e8)
  }
  await gm.act(note('changed'))
  await host.stop()
  expect(datedBackups(host.backups, file).map(({ occasion }) => occasion)).toEqual([
    'on closing',
    'on opening',
    ...names.toSpliced(2, 1).reverse(),
  ])
})

test('a long campaign’s backup finishes with no pause in play', async () => {
  const file = campaignWith(...Array.from({ length: 300 }, () => note('e'.repeat(19_000))))
  const { host, gm } = await hosting(file)
  await gm.act({ type: 'session.start' })
  while (!datedBackups(host.backups, file).some(({ occasion }) => occasion === 'end of session 1')) {
    await gm.act(note('onward'))
    await new Promise(setImmediate)
  }
  expect(host.trouble).toBeNull()
})

const MOVES = ['play', 'play', 'play', 'share', 'adopt', 'close', 'rename', 'copy', 'new', 'delete', 'damage', 'kill']
const place = fc.integer({ min: 0, max: 3 })
const step = fc.noBias(fc.tuple(fc.constantFrom(...MOVES), place, place))

for (const seed of [1, 2, 3, 4, 5, 6])
  posix(`random moves, copies and kills lose no action and cross no link (${seed})${sweepIf(seed > 1)}`, async () => {
    const folders = [dirname(newPath()), dirname(newPath())]
    const paths = folders.flatMap((folder) => ['Tuesday', 'Friday'].map((name) => join(folder, `${name}.cresset`)))
    const { host, gm } = await hosting()
    const fresh = () => campaignWith({ ...ASHA, role: 'player' })
    const acknowledged: string[] = []
    const links = new Map<string, { id: string; path: string }>()
    const giveTo = (from) => {
      const { identity } = host.current
      for (const [link, { id, path }] of links) if (id === identity.id && from(path)) links.set(link, identity)
    }

    /** As a GM would: by the file, or else by what the banner offers. */
    async function open(file) {
      if ((await gm.calls.openCampaign(file)).ok) return
      const { spare, elsewhere } = host.trouble
      if (elsewhere) return void (await gm.calls.openCampaign(elsewhere))
      if (!spare) {
        renameSync(fresh(), file)
        return host.open(file)
      }
      const { file: ownerOfSpare } = JSON.parse(readFileSync(join(dirname(inBackups(spare)), 'campaign.json'), 'utf8'))
      expect(await gm.calls.restoreBackup(spare.id)).toMatchObject({ ok: true })
      giveTo((path) => path === file || path === ownerOfSpare)
      if (!paths.includes(host.file)) paths.push(host.file)
    }

    const moves = {
      async play(file, _, text) {
        await open(file)
        if ((await gm.act(note(text))).ok) acknowledged.push(text)
      },
      async share(file) {
        await open(file)
        if (!(await gm.calls.share('start')).ok || !(await gm.calls.seat('give', 'asha')).ok) return
        for (const link of [new URL(host.sharing.urls[0]).pathname, host.screen().seats.given[0].path])
          if (!links.has(link)) links.set(link, host.current.identity)
      },
      async adopt() {
        const { oldLinksOf } = host.screen().app
        await gm.calls.share('adopt')
        if (oldLinksOf) giveTo((path) => path === oldLinksOf)
      },
      close: () => host.closeCampaign(),
      rename: (from, to) => existsSync(from) && renameSync(from, to),
      copy: (from, to) => existsSync(from) && from !== to && copyFileSync(from, to),
      new: (file) => renameSync(fresh(), file),
      delete: (file) => rmSync(file, { force: true }),
      damage: (file) => existsSync(file) && truncateSync(file, 5_000),
      async kill(file, _, text) {
        if (!existsSync(file)) return
        const { child, exited } = start(['run', file])
        child.stdin.write(asLines(note(text)))
        if (typeof (await Promise.race([once(child.stdout, 'data'), exited])) === 'number') return
        // A spare takes an action a moment after the campaign does.
        await soon(() => expect(notesIn(spareOf(host, file))).toContain(text))
        acknowledged.push(text)
        child.stdin.write(asLines(...Array(500).fill(note('in flight'))))
        await once(child.stdout, 'data')
        child.kill('SIGKILL')
        await exited
      },
    }

    for (const path of paths.slice(0, 2)) renameSync(fresh(), path)
    for (const [nth, [move, from, to]] of fc.sample(step, { numRuns: 60, seed }).entries()) {
      await moves[move](paths[from], paths[to], `Note ${nth}`)
      if (host.file) host.current.guard.check()
      await Promise.all([host.backups.settled(), host.sharing.settled])

      for (const url of host.sharing.urls ?? [])
        for (const [link, owner] of links) {
          const { status } = await fetch(new URL(`${link}assets/page.js`, url), { headers: { connection: 'close' } })
          if (status !== 404) expect(host.current.identity, `step ${nth}`).toEqual(owner)
        }
    }

    await host.stop()
    const found = new Set()
    for (const path of paths) {
      if (existsSync(path))
        for (const text of (await cresset(['export', path])).out.match(/Note \d+/g) ?? []) found.add(text)
      for (const backup of host.backups.list(path)) for (const text of notesIn(inBackups(backup))) found.add(text)
    }
    expect(acknowledged.length).toBeGreaterThan(5)
    expect(acknowledged.filter((text) => !found.has(text))).toEqual([])
  })
