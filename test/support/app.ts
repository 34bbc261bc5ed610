import { spawn, type ChildProcess } from 'node:child_process'
import { once } from 'node:events'
import { mkdtempSync, rmSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { createInterface } from 'node:readline'

/** The built host, in a process and a home folder of its own. */
export class App {
  readonly home = mkdtempSync(join(tmpdir(), 'cresset-'))
  readonly file = join(this.home, 'test.cresset')
  gmUrl = ''
  playerUrl = ''
  /** By character, with `--seats`. */
  seatUrls: Record<string, string> = {}
  process: ChildProcess | undefined
  readonly #cli: string

  constructor(checkout = join(import.meta.dirname, '../..')) {
    this.#cli = join(checkout, 'out/main/cli.js')
  }

  #spawn(args: string[]) {
    const env = { ...process.env, CRESSET_HOME: this.home, CRESSET_SHARE_ADDRESS: '127.0.0.1', CRESSET_SHARE_PORT: '0' }
    return spawn(process.execPath, [this.#cli, ...args], { env, stdio: ['pipe', 'pipe', 'inherit'] })
  }

  async start(...args: string[]) {
    const host = (this.process = this.#spawn(['--browser', '--no-open', '--port', '0', ...args]))
    const lines = createInterface({ input: host.stdout }).on('line', (line) => {
      const [, seat, url] = /^Seat (.+): (http.+)$/.exec(line) ?? []
      if (seat) this.seatUrls[seat] = url
    })
    for await (const line of lines) {
      const [, screen, url] = /^(GM screen|Player display): (.+)$/.exec(line) ?? []
      if (screen === 'GM screen') this.gmUrl = url
      if (screen === 'Player display') return void (this.playerUrl = url)
    }
    throw new Error('The host stopped before it printed its addresses.')
  }

  /** Plays commands into `file` through the command line. */
  async run(commands: readonly object[]) {
    const runner = this.#spawn(['run', this.file])
    const refusals: string[] = []
    createInterface({ input: runner.stdout }).on(
      'line',
      (line) => line.startsWith('{"ok":false') && refusals.push(line),
    )
    runner.stdin.end(commands.map((command) => JSON.stringify(command)).join('\n'))
    const [code] = await once(runner, 'close')
    if (code !== 0) throw new Error(`cresset run failed:\n${refusals.join('\n')}`)
  }

  async stop(signal: NodeJS.Signals = 'SIGTERM') {
    const host = this.process
    this.process = undefined
    if (host?.exitCode === null && host.kill(signal)) await once(host, 'exit')
  }

  async dispose() {
    await this.stop()
    rmSync(this.home, { recursive: true, force: true })
  }
}
