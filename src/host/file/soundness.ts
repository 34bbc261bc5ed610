import { once } from 'node:events'
import { createRequire } from 'node:module'
import { Worker } from 'node:worker_threads'

const CHECK = `
  const { parentPort, workerData } = require('node:worker_threads')
  const db = new (require(workerData.sqlite))(workerData.file, { readonly: true })
  const finds = (rows) => db.prepare('SELECT 1 FROM ' + rows).get()
  let sound = false
  try {
    db.pragma('trusted_schema = OFF')
    sound =
      db.pragma('quick_check(1)', { simple: true }) === 'ok' &&
      !finds('entities WHERE NOT json_valid(value)') &&
      !finds('journal WHERE NOT json_valid(entry)')
  } catch (fault) {
    if (!/^SQLITE_(CORRUPT|NOTADB|ERROR)/.test(fault.code)) throw new Error(fault.message)
  } finally {
    db.close()
  }
  parentPort.postMessage(sound)
`

/** Reads every page of a copy. A long campaign takes a second or two, so it has a thread of its own. */
export async function isSound(file: string): Promise<boolean> {
  const sqlite = createRequire(import.meta.url).resolve('better-sqlite3')
  const worker = new Worker(CHECK, { eval: true, execArgv: [], workerData: { file, sqlite } })
  const [sound] = await once(worker, 'message')
  return sound as boolean
}
