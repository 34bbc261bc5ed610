import { once } from 'node:events'
import * as files from 'node:fs'
import { createRequire } from 'node:module'
import { Worker } from 'node:worker_threads'
import Sqlite from 'better-sqlite3'
import { fileTasksWith, type FileTasks } from './file-tasks'

/** For a task that is quick, or cannot wait. */
export const onThisThread: FileTasks = fileTasksWith(Sqlite, files)

// Given as text, since the tests, the build and the packed app would each keep a file somewhere else.
const PROGRAM = `
  const { parentPort, workerData } = require('node:worker_threads')
  const tasks = (${fileTasksWith})(require(workerData), require('node:fs'))
  parentPort.on('message', async ([name, args]) => {
    try {
      parentPort.postMessage({ value: await tasks[name](...args) })
    } catch ({ code, message }) {
      parentPort.postMessage({ fault: { code, message } })
    }
  })
`

type Outcome<Name extends keyof FileTasks> = Awaited<ReturnType<FileTasks[Name]>>

/** Does tasks away from the screen's thread. Wait for one before asking for the next. */
export class Thread implements Disposable {
  readonly #worker = new Worker(PROGRAM, {
    eval: true,
    execArgv: [],
    resourceLimits: { maxYoungGenerationSizeMb: 2 },
    workerData: createRequire(import.meta.url).resolve('better-sqlite3'),
  })

  async run<Name extends keyof FileTasks>(name: Name, ...args: Parameters<FileTasks[Name]>): Promise<Outcome<Name>> {
    this.#worker.ref()
    this.#worker.postMessage([name, args])
    const [{ value, fault }] = (await once(this.#worker, 'message')) as [{ value: Outcome<Name>; fault?: object }]
    this.#worker.unref()
    if (fault) throw Object.assign(new Error(), fault)
    return value
  }

  async checkedCopy(from: string, to: string): Promise<void> {
    await this.run('copy', from, to)
    await this.run('check', to)
  }

  [Symbol.dispose](): void {
    void this.#worker.terminate()
  }
}
