import { filesOf, lackingInScript, lackingInStyles, makeOld } from '../support/old-browsers'
import { button, expect, panel, test } from './fixtures'

const ASHA = { type: 'sorcerer.add', id: 'asha', name: 'Asha', role: 'player', system: 'secret-fire' }
const PARTY = [{ ...ASHA, sheet: { path: 'blood', rank: 3, mind: 2 } }]

for (const page of ['seat.html', 'player.html'])
  test(`${page} is built from nothing that iOS 16 or Chromium 87 lacks`, () => {
    // The polyfills look for what is new in order to do without it.
    const files = [...filesOf(page)].filter(([name]) => !name.startsWith('old-browsers-'))
    expect(files.length).toBeGreaterThan(3)
    const lacking = files.flatMap(([name, text]) =>
      (name.endsWith('.css') ? lackingInStyles : lackingInScript)(text).map((feature) => `${name}: ${feature}`),
    )
    expect(lacking, 'See "Old browsers" in docs/architecture.md').toEqual([])
  })

test('that check finds each kind of feature', () => {
  for (const style of [
    ...['a:has(b){}', 'a:where(.b){}', '@container (width:1px){}', '@layer a{}', '@media (width>1px){}'],
    ...['height:1dvh', '--a:1cqw', '--a:light-dark(red,tan)', 'color:oklch(0 0 0)', 'color:color-mix(in srgb,red,tan)']
      .concat('aspect-ratio:1', 'rotate:1deg', 'overflow:clip', 'justify-content:safe center', 'text-wrap:balance')
      .map((declaration) => `a{${declaration}}`),
  ]) {
    expect(lackingInStyles(style), style).not.toEqual([])
    expect(lackingInStyles(`@supports (a:b){${style}}`), style).toEqual([])
  }
  for (const script of [
    ...['a.toSorted()', 'a.findLast(b)', 'a.union(b)', 'Object.groupBy(a)', 'Promise.withResolvers()', 'URL.parse(a)'],
    ...['a.values().map(b)', 'crypto.randomUUID()', 'requestIdleCallback(a)', '/(?<=a)/', 'class A{static{}}'],
  ])
    expect(lackingInScript(script), script).not.toEqual([])
})

test('with only what Chromium 87 has, a seat casts and the display shows it, in color', async ({
  app,
  context,
  play,
}) => {
  const { gm } = await play(PARTY, '--seats')
  const [phone, television] = [await context.newPage(), await context.newPage()]
  await Promise.all([makeOld(phone), makeOld(television), phone.setViewportSize({ width: 360, height: 640 })])
  await Promise.all([phone.goto(app.seatUrls.asha), television.goto(app.playerUrl)])
  expect(await phone.evaluate(() => [typeof [].findLast, typeof Object.groupBy])).toEqual(['undefined', 'undefined'])

  await button(phone.getByRole('navigation'), 'Act').click()
  await button(phone, /^First/).click()
  await expect(button(phone, /^First/)).toHaveCSS('border-color', 'rgb(255, 154, 71)')
  await expect(phone.getByRole('navigation')).toBeInViewport({ ratio: 1 })
  await button(phone, 'Propose').click()
  await button(gm, /^Accept/).click()
  await phone.getByLabel(/Your own dice/).fill('6 4')
  await button(phone, 'Use these').click()
  await expect(television.getByRole('img', { name: '6', exact: true })).toBeInViewport()
  await expect(panel(television, 'Asha')).toHaveCSS('background-color', 'rgb(30, 26, 22)')
})

test('an older browser says so', async ({ app, context, play }) => {
  await play(PARTY, '--seats')
  const page = await context.newPage()
  await page.addInitScript(() => (CSS.supports = () => false))
  for (const url of [app.seatUrls.asha, app.playerUrl]) {
    await page.goto(url)
    await expect(page.getByText('the browser is too old')).toBeVisible()
  }
})
