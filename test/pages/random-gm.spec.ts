// A GM who presses anything, at random. `SEED=2 RUNS=5` explores further.
import type { Page } from '@playwright/test'
import fc from 'fast-check'
import { VISIBILITY_NAMES } from '../../src/core/words'
import { changed } from '../../src/ui/changed'
import { sweepIf } from '../support/sweep'
import { desk, expect, test } from './fixtures'

const SEED = Number(process.env.SEED ?? 1)
const GESTURES = 120 * Number(process.env.RUNS ?? 1)
const CASTS = [
  'secret-fire.cast',
  'secret-fire.begin-ritual',
  'amber.cast',
  'exalted.shape',
  'spelljammer.cast',
  'homebrew.cast',
]
/** These leave the campaign or the page, or empty the table. */
const LEFT_ALONE = /^(Players:|Settings|Export|Palette|Random tables|Copy|Remove$|Send offstage|Portrait|Choose)/

const nth = fc.nat(9_999)
const gesture = fc.oneof(
  { weight: 3, arbitrary: fc.record({ click: nth, where: fc.constantFrom('desk', 'anywhere'), twice: fc.boolean() }) },
  { weight: 3, arbitrary: fc.record({ click: nth, where: fc.constant('commit'), twice: fc.boolean() }) },
  {
    weight: 2,
    arbitrary: fc.record({ key: fc.constantFrom(...'hwebfvuykxdnq', 'Enter', 'Space'), held: fc.boolean() }),
  },
  { weight: 1, arbitrary: fc.record({ dice: fc.constantFrom('7', '4 3', '=12', '35', '2') }) },
  { weight: 1, arbitrary: fc.record({ seat: nth }) },
  { weight: 2, arbitrary: fc.constant({ key: 'Escape' }) },
)

/** Follows the page's socket: what is unanswered, what was committed, and the campaign as the host last told it. */
async function listen(gm: Page) {
  const wire = { open: new Map(), committed: [], sorcerers: [] }
  gm.on('websocket', (socket) => {
    let screen
    socket.on('framesent', ({ payload }) => {
      const { i: id, m: method, a: args } = JSON.parse(String(payload))
      if (method) wire.open.set(id, method === 'act' && args[0])
    })
    socket.on('framereceived', ({ payload }) => {
      const { i: id, r: answer, change } = JSON.parse(String(payload))
      if (change) wire.sorcerers = (screen = changed(screen, change)).campaign.sorcerers
      if (answer?.ok && wire.open.get(id)) wire.committed.push(wire.open.get(id))
      wire.open.delete(id)
    })
  })
  await gm.reload()
  await desk(gm).getByRole('heading').first().waitFor()
  return wire
}

function readDesk() {
  const frame = document.querySelector('[aria-label="Cast desk"]')!
  const text = (selector: string) => frame.querySelector(selector)?.textContent.trim()
  const tile = frame.querySelector('[role=group] :is(.tile, [title]):not(.use, .aim)[aria-pressed=true]')
  return {
    covered: Boolean(document.querySelector('dialog[open]')),
    heading: text('h2'),
    secrecy: text('[title^="What the players see"]'),
    tile: (tile?.ariaLabel ?? tile?.getAttribute('title') ?? '').toLowerCase(),
    dice: frame.querySelector('[aria-label=Dice]')?.value.trim() || undefined,
  }
}

/** The middle of one of the buttons that a pointer can reach. */
function aim({ nth, where, leftAlone }) {
  const within = { desk: '[aria-label="Cast desk"] button', commit: 'button.primary', anywhere: 'button' }[where]
  const spots = [...document.querySelectorAll(`${within}:enabled`)].flatMap((button) => {
    const { left, top, width, height } = button.getBoundingClientRect()
    const [x, y] = [left + width / 2, top + height / 2]
    const name = (button.ariaLabel ?? button.textContent).trim()
    const reached = button.contains(document.elementFromPoint(x, y)) && !new RegExp(leftAlone).test(name)
    return reached ? [{ x, y, name, repeats: button.hasAttribute('data-repeats') }] : []
  })
  return spots[nth % spots.length]
}

/** Makes a gesture, and says which button it pressed and how many undo steps it may make. */
async function make(gm: Page, { click, where, twice, key, held, dice, seat }, settle) {
  if (key) {
    await gm.keyboard.down(key)
    if (held) await settle().then(() => gm.keyboard.down(key))
    await gm.keyboard.up(key)
  } else if (dice) {
    const box = gm.locator('[aria-label="Cast desk"]:not([inert]) [aria-label=Dice]')
    if ((await box.count()) > 0 && (await gm.locator('dialog:modal').count()) === 0) await box.fill(dice)
  } else if (seat !== undefined) {
    await gm.evaluate(() => document.querySelector('dialog:modal') || document.activeElement.blur())
    await gm.keyboard.press(String(1 + (seat % 3)))
  } else {
    const spot = await gm.evaluate(aim, { nth: click, where, leftAlone: LEFT_ALONE.source })
    if (!spot) return { allowed: 0 }
    // Parts this gesture from the last, as a pause would.
    await gm.keyboard.press('Shift')
    await gm.mouse.click(spot.x, spot.y)
    if (!twice) return { pressed: spot.name }
    await settle()
    await gm.mouse.down({ clickCount: 2 })
    await gm.mouse.up({ clickCount: 2 })
    return { pressed: spot.name, allowed: spot.repeats ? 2 : 1 }
  }
  return { pressed: await gm.evaluate(() => document.querySelector('button:focus')?.textContent) }
}

function expectAsShown(command, shown, pressed, sorcerers) {
  const sorcerer = sorcerers.find(({ id }) => id === command.sorcerer)
  expect(shown.heading).toContain(sorcerer.name)
  expect(command.dice).toBe(pressed?.startsWith('Roll') ? undefined : shown.dice)
  if (shown.secrecy)
    expect(VISIBILITY_NAMES[command.visibility ?? (sorcerer.hidden ? 'gm' : 'public')]).toBe(shown.secrecy)
  const spell = sorcerer.spells?.find(({ id }) => id && id === command.spell) ?? command.spell
  const chosen = command.domain
    ? `${command.magnitude} ${command.domain}`
    : (command.working?.replaceAll('-', ' ') ?? spell?.name ?? spell)
  // Exalted's spells go by id, and a spell typed at Amber's desk has no tile.
  if (chosen && shown.tile && command.type !== 'exalted.shape') expect(shown.tile).toContain(chosen.toLowerCase())
}

for (const game of ['secret-fire', 'amber', 'exalted', 'spelljammer', 'roll-to-cast'])
  test(`at random in ${game}, one gesture is one step, and a cast is the one that the desk showed${sweepIf(game !== 'secret-fire')}`, async ({
    play,
  }) => {
    test.slow()
    const { gm, players } = await play(game)
    await players.close()
    const wire = await listen(gm)
    await gm.keyboard.press('1')
    const settle = async () => {
      do await gm.evaluate(() => new Promise((drawn) => requestAnimationFrame(() => setTimeout(drawn))))
      while (wire.open.size > 0)
    }
    let casts = 0
    for (const [index, next] of fc.sample(gesture, { seed: SEED, numRuns: GESTURES, unbiased: true }).entries())
      await test.step(`${index}: ${JSON.stringify(next)}`, async () => {
        // A field that commits when it is left does so as a gesture of its own.
        if ('click' in next) await gm.evaluate(() => document.querySelector('dialog input:focus')?.blur())
        await settle()
        wire.committed = []
        const shown = await gm.evaluate(readDesk)
        const { allowed = 1, pressed } = await make(gm, next, settle)
        await settle()
        expect(wire.committed.slice(allowed)).toEqual([])
        const [command] = wire.committed
        // The battle's track also shapes, with no spell and for anyone.
        const fromDesk = CASTS.includes(command?.type) && (command.type !== 'exalted.shape' || command.spell)
        if (!fromDesk || shown.covered) return
        expectAsShown(command, shown, pressed, wire.sorcerers)
        casts++
      })
    expect(casts).toBeGreaterThan(0)
  })
