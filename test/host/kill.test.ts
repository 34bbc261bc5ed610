import { existsSync } from 'node:fs'
import { join } from 'node:path'
import { createInterface } from 'node:readline'
import fc from 'fast-check'
import { expect, test } from 'vitest'
import { Backups } from '../../src/host/backups/backups'
import { OpenCampaign } from '../../src/host/campaign/open-campaign'
import { ASHA, asLines, campaignWith, dial, home, inDatabase, notesIn, serving, start } from './support'

/** For each way of running. */
const KILLS = Number(process.env.KILLS ?? 5)
const KILLS_PER_FILE = 20

/** Counted in answers, so that a slow machine is killed as deep in play as a fast one. */
const MOMENTS = fc.noBias(fc.record({ answers: fc.integer({ min: 1, max: 70 }), ms: fc.integer({ min: 0, max: 20 }) }))

const CAST = { type: 'secret-fire.cast', sorcerer: 'asha', domain: 'harm', magnitude: 'first', overdraw: true }

/** Each writes one entry that can be counted. */
function commandFor(kill, nth) {
  if (nth % 40 === 20) return { type: 'session.start' }
  if (nth % 4 === 1) return CAST
  if (nth % 4 === 3) return { type: 'clock.advance', minutes: 720 }
  return { type: 'journal.note', text: `${kill}.${nth} ${'ash '.repeat((nth % 7) * 300)}.` }
}

/** Each plays until it is killed, and gives the answers that it had. */
const PLAYERS = {
  async 'the browser edition'(file, kill, progress) {
    const { child, exited, gmUrl } = await serving([file])
    const gm = await dial(gmUrl)
    const answers: { ok: boolean }[] = []
    for (;;) {
      progress(child, answers.length)
      const answer = await Promise.race([gm.act(commandFor(kill, answers.length)).catch(() => null), exited])
      if (!answer) return exited.then(() => answers)
      answers.push(answer)
    }
  },
  async 'cresset run'(file, kill, progress) {
    const { child, exited } = start(['run', file])
    const answers: { ok: boolean }[] = []
    child.stdin.write(asLines(...Array.from({ length: 2_000 }, (_, nth) => commandFor(kill, nth))))
    for await (const line of createInterface({ input: child.stdout })) progress(child, answers.push(JSON.parse(line)))
    await exited
    return answers
  },
}

/** Opened by Cresset first. For play, it settles a journal left by the kill, which plain SQLite would always roll back. */
function stateOf(file, how?) {
  const campaign = OpenCampaign.open(file, undefined, how)
  const { version } = campaign.file
  expect(campaign.view().sorcerers).toHaveLength(1)
  campaign.file.close()
  expect(inDatabase(file, (db) => db.pragma('integrity_check', { simple: true }))).toBe('ok')
  const casts = inDatabase(file, (db) => db.prepare("SELECT count(*) FROM journal WHERE kind = 'cast'").pluck().get())
  return { commits: parseInt(version), session: campaign.world.campaign.clock.session, casts, notes: notesIn(file) }
}

test.each(Object.keys(PLAYERS))(
  '%s, killed under load, has every action that it acknowledged',
  { timeout: KILLS * 30_000 },
  async (way) => {
    let file
    let [acknowledged, midCommit] = [0, 0]
    for (const [kill, moment] of fc.sample(MOMENTS, KILLS).entries()) {
      if (kill % KILLS_PER_FILE === 0) file = campaignWith(ASHA)
      const before = stateOf(file)
      const answers = await PLAYERS[way](file, kill, (child, answered) => {
        if (answered === moment.answers) setTimeout(() => child.kill('SIGKILL'), moment.ms)
      })
      expect(answers.filter(({ ok }) => !ok)).toEqual([])
      acknowledged += answers.length
      if (existsSync(`${file}-journal`)) midCommit++

      // The command in flight is there whole or not at all.
      const root = join(home(), 'Backups')
      const after = stateOf(file, new Backups(root).forPlay)
      const saved = after.commits - before.commits
      expect(saved).toBeGreaterThanOrEqual(answers.length)
      const commands = Array.from({ length: saved }, (_, nth) => commandFor(kill, nth))
      const ofType = (type) => commands.filter((command) => command.type === type)
      expect(after.notes).toEqual([...before.notes, ...ofType('journal.note').map(({ text }) => text)])
      expect(after.casts - before.casts).toBe(ofType(CAST.type).length)
      expect(after.session - before.session).toBe(ofType('session.start').length)

      for (const { id } of new Backups(root).list(file).slice(0, 2)) stateOf(join(root, id))
    }
    expect(acknowledged).toBeGreaterThan(KILLS)
    if (process.env.KILLS)
      console.log(`${way}: ${KILLS} kills, ${midCommit} in mid-commit, ${acknowledged} actions acknowledged, none lost`)
  },
)
