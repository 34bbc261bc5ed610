import { spawn } from 'node:child_process'
import { randomUUID } from 'node:crypto'
import { once } from 'node:events'
import { mkdirSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { createInterface } from 'node:readline'
import { text } from 'node:stream/consumers'
import Sqlite from 'better-sqlite3'
import { createBirpc } from 'birpc'
import { onTestFinished, vi } from 'vitest'
import WebSocket from 'ws'
import { connect } from '../../src/host/calls/connect'
import { OpenCampaign } from '../../src/host/campaign/open-campaign'
import { Host } from '../../src/host/host'
import { openPreferences } from '../../src/host/preferences/preferences'
import { changed } from '../../src/ui/changed'
import { scratchFolder } from '../support/table'

const CLI = join(import.meta.dirname, '../../out/main/cli.js')

export const home = () => process.env.CRESSET_HOME!
export const newPath = (name = 'Jhelum') => join(scratchFolder(), `${name}.cresset`)
/** Without the spare. */
export const datedBackups = (backups, file) => backups.list(file).filter(({ id }) => !id.endsWith('spare.cresset'))
export const soon = (check) => vi.waitFor(check, { timeout: 30_000, interval: 20 })

export const note = (text: string) => ({ type: 'journal.note', text, visibility: 'public' })
export const ASHA = {
  type: 'sorcerer.add',
  id: 'asha',
  name: 'Asha',
  system: 'secret-fire',
  sheet: { path: 'blood', rank: 3, apprenticeRank: 1, mind: 2 },
}
export const PORTRAIT = `data:image/png;base64,${Buffer.from('a likeness').toString('base64')}`

export function campaignWith(...commands) {
  const file = newPath()
  OpenCampaign.create(file, { name: 'Jhelum', commands }).file.close()
  return file
}

/** As another Cresset would. */
export function playElsewhere(file: string, ...commands) {
  const other = OpenCampaign.open(file)
  for (const command of commands) other.act(command)
  other.file.close()
}

export function inDatabase(file: string, use) {
  const db = new Sqlite(file)
  try {
    return use(db)
  } finally {
    db.close()
  }
}

export const notesIn = (file: string) =>
  inDatabase(file, (db) =>
    db.prepare("SELECT entry ->> '$.fact.text' FROM journal WHERE kind = 'note' ORDER BY id").pluck().all(),
  )

/** Every row of a campaign. */
export const contentsOf = (file: string) =>
  inDatabase(file, (db) =>
    [
      'entities',
      'journal',
      'steps',
      db.pragma('user_version', { simple: true }) < 3 ? 'images' : 'blobs',
      'commits',
    ].map((table) => db.prepare(`SELECT * FROM ${table} ORDER BY 1, 2`).all()),
  )

/** A page's end of a connection. `shown` is every view pushed to it. */
function pageOn(channel) {
  const shown: unknown[] = []
  const deserialize = (text) => {
    const message = JSON.parse(text)
    if (message.change) shown.push(changed(shown.at(-1), message.change))
    return message
  }
  const calls = createBirpc(
    { show: (change) => change && shown.push(changed(shown.at(-1), change)) },
    { ...channel, serialize: JSON.stringify, deserialize, timeout: -1 },
  )
  return { calls, shown, act: (command, key = randomUUID()) => calls.act(command, key, false) }
}

export function joinAs(host: Host, role = 'gm') {
  let toHost, toPage
  const page = pageOn({ post: (message) => toHost(message), on: (listener) => void (toPage = listener) })
  connect(host, role, { post: (message) => toPage(message), on: (listener) => (toHost = listener) })
  return page
}

/** A host with a GM's page on it, and the file open and backed up if one is given. */
export async function hosting(file?: string, desktop = null) {
  const pages = scratchFolder()
  mkdirSync(join(pages, 'assets'))
  for (const name of ['gm.html', 'player.html', 'assets/page.js']) writeFileSync(join(pages, name), name)
  const host = new Host(openPreferences(), pages, desktop)
  onTestFinished(() => host.stop())
  const gm = joinAs(host)
  if (file) host.open(file)
  await host.backups.settled()
  return { host, gm }
}

const socketUrl = (page: string) => `${page.replace('http', 'ws')}socket`

export async function dial(page: string, options = {}) {
  const socket = new WebSocket(socketUrl(page), options)
  const connection = pageOn({
    post: (message) => socket.send(message),
    on: (listener) => void socket.on('message', (data) => listener(String(data))),
  })
  await once(socket, 'open')
  onTestFinished(() => socket.terminate())
  const closed = new Promise((resolve) => socket.on('error', () => {}).on('close', resolve))
  void closed.then(() => connection.calls.$rejectPendingCalls())
  return { ...connection, socket, closed }
}

/** The built command line, as a process of its own. `through` is a command that starts it. */
export function start(args: string[], { through = [] as string[], ...options } = {}) {
  const [program, ...rest] = [...through, process.execPath, CLI, ...args]
  const child = spawn(program, rest, options)
  child.stdin.on('error', () => {})
  const exited = once(child, 'close').then(([code]) => code)
  onTestFinished(() => (child.kill('SIGKILL'), exited))
  return { child, exited }
}

export const asLines = (...commands) => commands.map((command) => `${JSON.stringify(command)}\n`).join('')

export async function cresset(args: string[], input: string | Buffer = '', options = {}) {
  const { child, exited } = start(args, options)
  child.stdin.end(input)
  const [out, err, code] = await Promise.all([text(child.stdout), text(child.stderr), exited])
  return { out, err, code }
}

export const answersIn = (out: string) =>
  out
    .split('\n')
    .slice(0, -1)
    .map((line) => JSON.parse(line))

/** The built browser edition, once it has printed its addresses. */
export async function serving(args: string[], options = {}) {
  const started = start(['--browser', '--no-open', '--port', '0', ...args], options)
  const lines: string[] = []
  for await (const line of createInterface({ input: started.child.stdout })) if (lines.push(line) === 2) break
  if (lines.length < 2) throw new Error(await text(started.child.stderr))
  started.child.stdout.resume()
  const [gmUrl, playerUrl] = lines.map((line) => line.split(': ')[1])
  return { ...started, lines, gmUrl, playerUrl }
}
