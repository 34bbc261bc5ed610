import { writeFileSync } from 'node:fs'
import { join } from 'node:path'
import type { Browser } from '@playwright/test'
import { games } from '../../src/host/rulebook'
import { App } from '../support/app'
import { Pick } from '../support/moves'
import { ALL_MOVES, anyMove, company } from '../support/random-play'
import { cresset, gmLink } from './calls'
import { playForYears } from './campaigns'
import { openPage, paintAfter } from './paint'
import { median, repeat, report, timed } from './report'

/** Every command that random play reaches, in all four games at once, on top of a long campaign. */
async function commands() {
  const app = new App()
  playForYears(app.file, 10_000)
  await app.start(app.file)
  const { call, act, close } = await gmLink(app)
  const pick = new Pick(Date.now() % 1e6)
  for (const command of company(ALL_MOVES, pick)) await act(command)
  const times: [string, number][] = []
  for (let turn = 1; turn <= 4_000; turn++) {
    const { campaign: view } = await call('screen')
    // Random play settles and ends less than a GM would.
    if (view.owed.length > 10) await act({ type: 'owed.waive', owed: view.owed[0].id })
    if (view.timers.length > 40) await act({ type: 'timer.end', timer: view.timers.at(-1).id })
    const command = anyMove({ view }, ALL_MOVES, pick)
    if (command.type === 'sorcerer.add' || command.type === 'session.start') continue
    await timed(() => act(command)).then(
      (time) => times.push([command.type, time]),
      () => {},
    )
  }
  const byGame = Map.groupBy(times, ([type]) => games.find(({ id }) => type.startsWith(id))?.name ?? 'Shared')
  for (const [game, all] of byGame) {
    const byType = [...Map.groupBy(all, ([type]) => type)].map(
      ([type, each]) => [type, each.map(([, time]) => time)] as const,
    )
    const [worst, worstTimes] = byType.toSorted(([, a], [, b]) => median(b) - median(a))[0]
    report(
      `${game}: ${byType.length} commands`,
      all.map(([, time]) => time),
      'ms',
    )
    report(`  the slowest, ${worst}`, worstTimes, 'ms')
  }
  close()
  await app.dispose()
}

async function pages(browser: Browser, { id, name, demo }) {
  const app = new App()
  const script = demo.commands.map((command) => JSON.stringify(command)).join('\n')
  const played = (nth) => timed(() => cresset(app, ['run', join(app.home, `${nth}.cresset`)], script))
  report(`${name}: cresset run, the demo’s ${demo.commands.length} commands`, await repeat(5, played), 'ms')

  await app.start('--demo', id)
  const { page: gm, loaded } = await openPage(browser, app.gmUrl, 3)
  report('  load', [loaded], 'ms')
  await gm.getByRole('region', { name: 'Cast desk' }).getByRole('heading').first().waitFor()
  const desk = '[aria-label="Cast desk"]'
  report(
    '  choosing a sorcerer',
    await repeat(20, async (nth) => (await paintAfter(gm, String(2 - (nth % 2)), [gm, desk]))[0]),
    'ms',
  )
  const keys = ['s', 't', 'p', '/', '?', 'Control+k']
  const opened = async (nth) => {
    const [time] = await paintAfter(gm, keys[nth % keys.length], [gm, 'dialog[open]'])
    await gm.getByRole('dialog').getByRole('button', { name: 'Close', exact: true }).click()
    return time
  }
  report('  opening a dialog', await repeat(keys.length * 3, opened), 'ms')
  await gm.close()
  await app.dispose()
}

export async function benchFeatures(browser: Browser) {
  await commands()
  for (const game of games) await pages(browser, game)

  const app = new App()
  const source = join(app.home, 'tables.md')
  const rows = Array.from(
    { length: 100 },
    (_, row) => `| ${row + 1} | Something dreadful happens, for the ${row}th time |`,
  )
  for (const tables of [1, 800]) {
    writeFileSync(source, `## A table\n\n| d100 | Result |\n| - | - |\n${rows.join('\n')}\n\n`.repeat(tables))
    report(
      `cresset tables, ${tables * 100} rows`,
      await repeat(3, () => timed(() => cresset(app, ['tables', source]))),
      'ms',
    )
  }
  const sheet = join(app.home, 'tables.csv')
  const cells = rows.map((_, row) => `${row + 1},"Something dreadful happens, for the ${row}th time"`)
  writeFileSync(sheet, `d100,Result\n${cells.join('\n')}\n\n`.repeat(1000))
  report('cresset tables, 5 MB of CSV', await repeat(3, () => timed(() => cresset(app, ['tables', sheet]))), 'ms')
  await app.dispose()
}
