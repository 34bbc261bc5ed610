import { readFileSync } from 'node:fs'
import { setTimeout } from 'node:timers/promises'
import type { Browser } from '@playwright/test'
import { LOG_FORMATS } from '../../src/formats/logs'
import { App } from '../support/app'
import { Pick } from '../support/moves'
import { cresset, gmLink } from './calls'
import { nextInPlay, playForYears } from './campaigns'
import { openPage } from './paint'
import { median, repeat, report, timed } from './report'
import { castPaints } from './screens'

async function campaignOf(entries: number) {
  const app = new App()
  playForYears(app.file, entries)
  await app.start(app.file)
  return { app, ...(await gmLink(app)) }
}

function peakMb({ process: host }: App) {
  return (Number(/VmHWM:\s*(\d+)/.exec(readFileSync(`/proc/${host!.pid}/status`, 'utf8'))![1]) * 1024) / 1e6
}

export async function benchYears(browser: Browser) {
  const [fresh, old] = [await campaignOf(20), await campaignOf(100_000)]
  const { app, call, act } = old
  // Opening takes a backup, which is not what is being timed.
  await setTimeout(10_000)

  // Turn about, so that both meet the same disk and the same noise.
  const pick = new Pick(Date.now() % 1e6)
  const saves: [number[], number[]] = [[], []]
  for (let round = 0; round < 12; round++) {
    const commands = Array.from({ length: 50 }, () => nextInPlay(pick))
    for (const [index, campaign] of [fresh, old].entries())
      for (const command of commands) saves[index].push(await timed(() => campaign.act(command)))
  }
  report('One saved action, new campaign', saves[0], 'ms')
  report('One saved action, 100,000 entries', saves[1], 'ms', 3)
  report('  as a multiple of the new campaign’s', [median(saves[1]) / median(saves[0])], 'x', 1.25)

  // The backup of a session's end is made and checked meanwhile.
  await act({ type: 'session.start' })
  const meanwhile = () => setTimeout(400).then(() => timed(() => act(nextInPlay(pick))))
  report('Slowest saved action during a backup', [Math.max(...(await repeat(15, meanwhile)))], 'ms', 50)

  const ask = (query: object) => timed(() => call('ask', query))
  const sought = ['widow', 'te', 'silver oath', 'nothing-like-it', 'Sorcerer 3 fails', 'a']
  report('Search', await repeat(60, (nth) => ask({ type: 'journal', text: sought[nth % 6] })), 'ms', 30)
  const filters = [
    { session: 3 },
    { sorcerer: 's1', kind: 'cast' },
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

  const { page: players } = await openPage(browser, app.playerUrl, 5, { width: 1920, height: 1080 })
  const { page: gm } = await openPage(browser, app.gmUrl, 6)
  await gm.getByRole('button', { name: /^First Harm/ }).waitFor()
  report('Cast to GM paint', (await castPaints(gm, players, 30)).gm, 'ms', 16)
  await Promise.all([gm.close(), players.close()])

  const address = `${app.gmUrl}export?request=${JSON.stringify({ format: 'markdown', audience: 'gm' })}`
  const exported = () => timed(async () => (await fetch(address)).text())
  if (process.platform === 'linux') report('Host memory at its peak, in play', [peakMb(app)], 'MB', 200)
  report('Full export through the page’s connection, Markdown', await repeat(3, exported), 'ms', 3_000)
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
    await repeat(10, () => timed(() => cresset(app, ['show', app.file]))),
    'ms',
    300,
  )
  for (const format of LOG_FORMATS) {
    const whole = () => timed(() => cresset(app, ['export', app.file, '--format', format, '--audience', 'gm']))
    report(`cresset export, every session, ${format}`, await repeat(3, whole), 'ms', 3_000)
  }
  await app.dispose()
}
