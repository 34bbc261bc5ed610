import { writeFileSync } from 'node:fs'
import { join } from 'node:path'
import type { Browser, Page } from '@playwright/test'
import { journalLine } from '../../src/core/journal/view'
import { OpenCampaign } from '../../src/host/campaign/open-campaign'
import { App } from '../support/app'
import { Pick } from '../support/moves'
import { ALL_MOVES, anyMove, company } from '../support/random-play'
import { cresset, gmLink, linkTo } from './calls'
import { characters, playForYears, sorcerers } from './campaigns'
import { newWindows, openPage, paintAfter } from './paint'
import { compare, inTurns, median, repeat, report, timed } from './report'

const HEADS = ['Tenfold', 'Usual']
const DIALOGS = {
  s: 'sheet',
  t: 'skip',
  p: 'display',
  '/': 'journal',
  '=': 'fight',
  '.': 'calendar',
  'Control+k': 'palette',
}
const SLOWEST_SHOWN = 6
const PHONE = { width: 360, height: 640 }

/** As large as an imported foe's. */
const STATS = {
  numbers: {
    Strength: 2,
    Defense: 1,
    ...Object.fromEntries(Array.from({ length: 14 }, (_, nth) => [`Skill ${nth}`, 1])),
  },
  attacks: [{ name: 'Axe', bonus: 3, damage: 'd6+2' }],
  counters: [{ name: 'Hero Points', max: 99 }],
}
const BRANN = { type: 'character.add', id: 'brann', name: 'Brann', role: 'player', health: 500, stats: STATS }

/** At the usual `scale` of 1: 1,000 entries, 6 sorcerers and 20 others, 10 timers, 10 events, and some of each game. */
async function campaignAt(scale: number) {
  const app = new App()
  playForYears(app.file, 1_000 * scale)
  const tens = (command: (nth: number) => object) => Array.from({ length: 10 * scale }, (_, nth) => command(nth))
  await app.run([
    ...company(ALL_MOVES, new Pick(1)),
    ...sorcerers(6 * scale).slice(6),
    ...characters(20 * scale).map((guard) => ({ ...guard, stats: STATS })),
    BRANN,
    ...tens((nth) => ({ type: 'timer.add', title: `Ward ${nth}`, sorcerer: `s${nth % 6}`, lasts: { kind: 'broken' } })),
    ...tens((nth) => ({ type: 'event.add', title: `Feast ${nth}`, day: 3 * nth + 2 })),
  ])
  return app
}

async function commandLine(apps: App[]) {
  for (const [name, input] of [['show'], ['export'], ['run', '{"type":"round.next"}']]) {
    const times = await inTurns(apps, 3, (app) => timed(() => cresset(app, [name, app.file], input)))
    compare(HEADS, `cresset ${name}, from starting Node`, times)
  }
}

async function screen(browser: Browser, apps: App[]) {
  const pages = await repeat(apps.length, async (index) => (await openPage(browser, apps[index].gmUrl, 6)).page)
  const desk = '[aria-label="Cast desk"]'
  const choose = async (gm: Page, nth: number) => (await paintAfter(gm, String(2 - (nth % 2)), [gm, desk]))[0]
  for (const gm of pages) await gm.locator(desk).getByRole('heading').first().waitFor()
  compare(HEADS, 'Choosing a sorcerer', await inTurns(pages, 5, choose))
  for (const [key, name] of Object.entries(DIALOGS)) {
    const times = await inTurns(pages, 3, async (gm) => {
      const [time] = await paintAfter(gm, key, [gm, 'dialog[open]'])
      await gm.getByRole('dialog').getByRole('button', { name: 'Close', exact: true }).dispatchEvent('click')
      return time
    })
    compare(HEADS, `Opening the ${name} dialog`, times)
  }
  for (const gm of pages) await gm.close()
}

/** A phone's page as it opens, and then the round trip of each thing that a seat asks. */
async function seat(browser: Browser, apps: App[]) {
  const opened = await inTurns(apps, 3, async ({ seatUrls }) => {
    const [phone] = await newWindows(browser, 1, 0, PHONE)
    await phone.goto(seatUrls.brann, { waitUntil: 'commit' })
    const shown = await phone.waitForFunction(() => document.querySelector('nav') && performance.now())
    return shown.jsonValue().finally(() => phone.close())
  })
  compare(HEADS, 'A seat: opening it', opened)
  const phones = await repeat(apps.length, (index) => linkTo(apps[index].seatUrls.brann))
  const strength = { 'What you do': ['Roll'], With: ['Strength'] }
  const calls = {
    'its whole screen': () => ['view'],
    'the odds of a roll': () => ['quote', strength],
    'a roll': () => ['rollUnasked', strength, null],
    'a whisper': () => ['whisper', 'I take the key.', crypto.randomUUID()],
  }
  for (const [name, next] of Object.entries(calls))
    compare(HEADS, `A seat: ${name}`, await inTurns(phones, 5, ({ call }) => timed(() => call(...next()))))
  for (const { close } of phones) close()
}

/** A fight and its aftermath, step by step, with everyone in it. */
async function evening(apps: App[]) {
  const links = await repeat(apps.length, (index) => gmLink(apps[index]))
  const latest = async ({ call }) => (await call('screen')).campaign.journal[0].id
  const steps = {
    'Everyone joins a fight': () => ({ type: 'fight.join-all' }),
    'A turn': () => ({ type: 'fight.next' }),
    'An attack': () => ({ type: 'character.attack', character: 'brann', attack: 'Axe', target: 'c0' }),
    'A reroll': () => ({ type: 'journal.reroll', counter: 'Hero Points' }),
    'A roll': () => ({ type: 'character.roll', character: 'brann', with: ['Strength'], target: 9 }),
    'A strike': async (link) => ({ type: 'journal.strike', entry: await latest(link) }),
    'An undo': () => ({ type: 'undo' }),
    'The scene ends': () => ({ type: 'scene.end' }),
    'A night’s rest': () => ({ type: 'clock.rest' }),
  }
  const played = await inTurns(links, 5, (link) =>
    repeat(Object.keys(steps).length, async (nth) => {
      const command = await Object.values(steps)[nth](link)
      return timed(() => link.act(command))
    }),
  )
  for (const [nth, name] of Object.keys(steps).entries())
    compare(
      HEADS,
      name,
      played.map((side) => side.map((times) => times[nth])),
    )
  compare(HEADS, 'The recap', await inTurns(links, 5, ({ call }) => timed(() => call('ask', { type: 'recap' }))))
  for (const { close } of links) close()
}

/** Random play cannot wait for the host's answers, so it reads the file. */
function moveIn(file: string, view: object, pick: Pick) {
  const campaign = OpenCampaign.open(file)
  try {
    const ask = (type: string, fields?: object) => campaign.ask({ type, ...fields })
    const line = (id: number) => journalLine(campaign.world, campaign.world.history.entry(id))
    return anyMove({ campaign, view, ask, line }, ALL_MOVES, pick)
  } finally {
    campaign.file.close()
  }
}

/** Whatever random play reaches, in every game at once. */
async function commands(apps: App[]) {
  const links = await repeat(apps.length, async (index) => ({ file: apps[index].file, ...(await gmLink(apps[index])) }))
  const pick = new Pick(Date.now() % 1e6)
  const played = await inTurns(links, 300, async ({ call, act, file }) => {
    const { campaign: view } = await call('screen')
    const command = moveIn(file, view, pick)
    // Its backup would run on into the next commands.
    if (command.type === 'session.start') return []
    return timed(() => act(command)).then(
      (time) => [{ type: command.type, time }],
      () => [],
    )
  })
  const timesOf = (wanted?: string) =>
    played.map((side) => side.flat().flatMap(({ type, time }) => (type === (wanted ?? type) ? time : [])))
  const types = [...new Set(played[0].flat().map(({ type }) => type))]
  compare(HEADS, `Any of ${types.length} commands`, timesOf())
  const slowest = types
    .filter((type) => timesOf(type).every((times) => times.length > 1))
    .sort((a, b) => median(timesOf(b)[0]) - median(timesOf(a)[0]))
  for (const type of slowest.slice(0, SLOWEST_SHOWN)) compare(HEADS, `Among the slowest: ${type}`, timesOf(type))
  for (const { close } of links) close()
}

export async function benchFeatures(browser: Browser) {
  const apps = [await campaignAt(10), await campaignAt(1)]
  await commandLine(apps)
  for (const app of apps) await app.start(app.file, '--seats')
  await screen(browser, apps)
  await seat(browser, apps)
  await evening(apps)
  await commands(apps)
  for (const app of apps) await app.dispose()
}

export async function benchTables() {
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
      await repeat(1, () => timed(() => cresset(app, ['tables', source]))),
      'ms',
    )
  }
  const sheet = join(app.home, 'tables.csv')
  const cells = rows.map((_, row) => `${row + 1},"Something dreadful happens, for the ${row}th time"`)
  writeFileSync(sheet, `d100,Result\n${cells.join('\n')}\n\n`.repeat(1000))
  report('cresset tables, 5 MB of CSV', await repeat(1, () => timed(() => cresset(app, ['tables', sheet]))), 'ms')
  await app.dispose()
}
