import { readFileSync } from 'node:fs'
import { setTimeout } from 'node:timers/promises'
import type { Browser } from '@playwright/test'
import { LOG_FORMATS } from '../../src/formats/logs'
import { App } from '../support/app'
import { Pick } from '../support/moves'
import { cresset, gmLink } from './calls'
import { CAST_AND_WAIT, fillTray, nextInPlay, playForYears } from './campaigns'
import { compare, inTurns, repeat, report, timed } from './report'
import { sitDown } from './table'

async function hosted(play: typeof playForYears, length: number) {
  const app = new App()
  play(app.file, length)
  await app.start(app.file)
  // Opening takes a backup, which is not what is being timed.
  await setTimeout(length / 15)
  return { app, ...(await gmLink(app)) }
}

/** Each campaign takes the same commands, in turns of a batch. */
export async function saves(campaigns: Awaited<ReturnType<typeof gmLink>>[], batches: object[][]) {
  const sides = await inTurns(campaigns, batches.length, ({ act }, turn) =>
    repeat(batches[turn].length, (nth) => timed(() => act(batches[turn][nth]))),
  )
  return sides.map((side) => side.flat())
}

export async function benchTray() {
  const campaigns = [await hosted(fillTray, 10_000), await hosted(fillTray, 10)]
  const times = await saves(campaigns, Array(20).fill(Array(10).fill(CAST_AND_WAIT).flat()))
  compare(['Long', 'New'], 'A saved action after 10,000 casts in one game session', times, 1.2)
  for (const { app, close } of campaigns) await Promise.all([close(), app.dispose()])
}

export function peakMb({ process: host }: App) {
  return (Number(/VmHWM:\s*(\d+)/.exec(readFileSync(`/proc/${host!.pid}/status`, 'utf8'))![1]) * 1024) / 1e6
}

export async function benchYears(browser: Browser) {
  const [fresh, old] = [await hosted(playForYears, 20), await hosted(playForYears, 100_000)]
  const { app, call, act } = old
  const pick = new Pick(Date.now() % 1e6)
  const batches = Array.from({ length: 20 }, () => Array.from({ length: 25 }, () => nextInPlay(pick)))
  const times = await saves([old, fresh], batches)
  compare(['Long', 'New'], 'A saved action at 100,000 entries', times, 1.2)
  report('One saved action', times[0], 'ms', 3)

  // The backup of a session's end is made and checked meanwhile.
  await act({ type: 'session.start' })
  const meanwhile = () => setTimeout(400).then(() => timed(() => act(nextInPlay(pick))))
  report('Slowest saved action during a backup', [Math.max(...(await repeat(10, meanwhile)))], 'ms', 50)

  const ask = (query: object) => timed(() => call('ask', query))
  const sought = ['widow', 'te', 'silver oath', 'nothing-like-it', 'Sorcerer 3 fails', 'a']
  report('Search', await repeat(60, (nth) => ask({ type: 'journal', text: sought[nth % 6] })), 'ms', 30)
  const filters = [
    { session: 3 },
    { character: 's1', kind: 'cast' },
    { text: 'mask', session: 3 },
    { text: 'ash', secret: true },
  ]
  report('Search with filters', await repeat(40, (nth) => ask({ type: 'journal', ...filters[nth % 4] })), 'ms', 30)
  report('Precedents', await repeat(20, () => ask({ type: 'secret-fire.precedents' })), 'ms')
  const oldest = await call('ask', { type: 'journal', kind: 'cast', session: 1, limit: 20 })
  const amend = (nth) => timed(() => act({ type: 'secret-fire.amend', entry: oldest[nth].id, price: 9 }))
  report('Amending a cast of the first session', await repeat(20, amend), 'ms', 100)
  report(
    'A hundred-year skip',
    await repeat(20, () => timed(() => act({ type: 'clock.skip', to: '100 years' }))),
    'ms',
    10,
  )
  report('Undo', await repeat(20, () => timed(() => act({ type: 'undo' }))), 'ms')

  const table = await sitDown(browser, app, 6)
  report(
    'Cast to GM paint',
    (await repeat(12, table.cast)).map(([gm]) => gm),
    'ms',
    16,
  )
  await table.close()

  const address = `${app.gmUrl}export?request=${JSON.stringify({ format: 'markdown', audience: 'gm' })}`
  const exported = () => timed(async () => (await fetch(address)).text())
  if (process.platform === 'linux') report('Host memory at its peak, in play', [peakMb(app)], 'MB', 200)
  report('Full export through the page’s connection, Markdown', await repeat(1, exported), 'ms', 3_000)
  if (process.platform === 'linux') report('Host memory at its peak, after full exports', [peakMb(app)], 'MB', 200)

  const reopen = async () => {
    await call('closeCampaign')
    return timed(() => call('openCampaign', app.file))
  }
  report('Opening it in the running app', await repeat(5, reopen), 'ms', 300)
  for (const campaign of [fresh, old]) campaign.close()
  await Promise.all([fresh.app.dispose(), app.stop()])

  report(
    'cresset show, from starting Node',
    await repeat(5, () => timed(() => cresset(app, ['show', app.file]))),
    'ms',
    300,
  )
  for (const format of LOG_FORMATS) {
    const whole = () => timed(() => cresset(app, ['export', app.file, '--format', format, '--audience', 'gm']))
    report(`cresset export, every session, ${format}`, await repeat(1, whole), 'ms', 3_000)
  }
  await app.dispose()
}
