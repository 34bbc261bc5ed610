import { readFileSync } from 'node:fs'
import type { Locator, Page } from '@playwright/test'
import { button, desk, dialog, expect, panel, side } from './fixtures'

const DOUBLE_CLICK_MS = 500
const MOST_TABS = 80

/** A GM who reaches every control by one means alone. Both kinds type in a box. */
export class Evening {
  readonly phones: Record<string, Page> = {}
  #lastClick = { x: 0, y: 0, width: 0, height: 0 }

  constructor(
    readonly gm: Page,
    readonly by: 'mouse' | 'keyboard',
  ) {}

  get order() {
    return this.gm.getByRole('region', { name: 'Turn order' })
  }

  field(label: string | RegExp, within: Page | Locator = this.gm) {
    return within.getByLabel(label, { exact: true })
  }

  async #tabTo(control: Locator) {
    await expect(control).toBeEnabled()
    const wayTo = (one: Element) =>
      one === document.activeElement
        ? ''
        : one.compareDocumentPosition(document.activeElement!) & 4
          ? 'Shift+Tab'
          : 'Tab'
    for (let presses = 0; presses < MOST_TABS; presses++) {
      const key = await control.evaluate(wayTo)
      if (!key) return
      await this.gm.keyboard.press(key)
    }
    throw new Error(`Tab never reaches ${control}`)
  }

  async #click(control: Locator) {
    // Waiting for it may scroll it elsewhere, so it is measured only once it is ready.
    await control.click({ trial: true })
    const [last, next] = [this.#lastClick, (await control.boundingBox())!]
    const isNear = Math.abs(last.y + last.height / 2 - next.y - next.height / 2) < 10
    // So soon and in the same place, it would be the second half of a double click.
    if (isNear) await this.gm.waitForTimeout(DOUBLE_CLICK_MS)
    await control.click()
    this.#lastClick = next
  }

  /** Clicks it, or presses its keys. With none, Tab goes to it. */
  async press(control: Locator | string | RegExp, ...keys: string[]) {
    const one = typeof control === 'string' || control instanceof RegExp ? button(this.gm, control) : control
    if (this.by === 'mouse') return this.#click(one)
    await expect(one).toBeEnabled()
    if (keys.length === 0) await this.#tabTo(one)
    else if (keys[0] !== 'Enter' && (await this.gm.locator(':is(input, select):focus').count()) > 0)
      await this.gm.keyboard.press('Escape')
    for (const key of keys.length > 0 ? keys : ['Space']) await this.gm.keyboard.press(key)
  }

  async type(box: Locator | string | RegExp, text: string) {
    const one = typeof box === 'string' || box instanceof RegExp ? this.field(box) : box
    await (this.by === 'mouse' ? this.#click(one) : this.#tabTo(one))
    await this.gm.keyboard.press('ControlOrMeta+a')
    await this.gm.keyboard.type(text)
  }

  /** `start` is how the option begins. */
  async choose(name: string, start: string) {
    const list = this.gm.getByRole('combobox', { name, exact: true }).last()
    const label = await list.getByRole('option', { name: new RegExp(`^${start}`) }).textContent()
    if (this.by === 'mouse') return void (await list.selectOption({ label: label!.trim() }))
    await this.#tabTo(list)
    await this.gm.keyboard.type(start)
  }

  async close(name: string) {
    await this.press(button(dialog(this.gm, name), 'Close'), 'Escape')
    await expect(dialog(this.gm, name)).toBeHidden()
  }

  async tap(who: string, ...names: (string | RegExp)[]) {
    for (const name of names) await button(this.phones[who], name).click()
  }

  async begin(name: string) {
    await this.type('Campaign name', name)
    await this.press('Begin', 'Enter')
    await side(this.gm, 'Workings').waitFor()
  }

  /** `party` has what to fill in for each name. */
  async addParty(party: Record<string, () => Promise<unknown>>) {
    await this.press('Add a sorcerer A', 'a')
    for (const [name, fillIn] of Object.entries(party)) {
      await expect(this.field('Name')).toHaveValue('')
      await this.type('Name', name)
      await fillIn()
      await this.press(name === Object.keys(party).at(-1) ? 'Add' : 'Add, then another')
      await expect(panel(this.gm, name)).toBeVisible()
    }
  }

  async turnTo(name: string, key: string) {
    await this.press(button(panel(this.gm, name), name), key)
    await expect(desk(this.gm).getByRole('heading').first()).toContainText(name)
  }

  /** Only one code is in sight at a time. */
  async seat(...names: string[]) {
    const { gm } = this
    await this.press(/^Players: live/, 'p')
    await this.press(button(dialog(gm, 'Seats'), 'Share on this network'))
    for (const name of names) {
      const row = dialog(gm, 'Seats').getByRole('listitem', { name })
      await this.press(button(row, 'Show code'))
      const link = await gm.getByLabel(`Link to ${name}’s seat`).inputValue()
      await expect(gm.getByAltText('QR code').filter({ visible: true })).toHaveCount(1)
      this.phones[name] = await gm.context().newPage()
      await this.phones[name].setViewportSize({ width: 390, height: 760 })
      await this.phones[name].goto(link)
      await expect(row).toContainText('Connected')
    }
    await gm.bringToFront()
    await this.close('Player display')
  }

  /** Adds foes whom the players see, and leaves the fight's box open. */
  async muster(line: string) {
    await this.press('Fight and prep', '=')
    await this.type(/^Add: how many/, line)
    await this.press(this.field('Players see them'))
    await this.press('Add ↵', 'Enter')
    await expect(this.field(/^Add: how many/)).toHaveValue('')
  }

  async fight(line: string) {
    await this.muster(line)
    await this.press('Everyone joins')
    await expect(button(this.gm, 'Everyone joins')).toBeHidden()
    await this.close('The fight')
    await this.press(/^(Next turn|Round one) N/, 'n')
    await expect(this.order.locator('[aria-current]:not([aria-current=false])').first()).toBeVisible()
  }

  /** The GM accepts what a player has picked, and the player gives their own dice. */
  async propose(who: string, picks: (string | RegExp)[], dice?: string) {
    await this.tap(who, 'Act', ...picks, 'Propose')
    await this.press(/^Accept/, '0')
    if (!dice) return
    await this.phones[who].getByLabel(/Your own dice/).fill(dice)
    await this.tap(who, 'Use these')
  }

  async skip(length: string) {
    await this.press('Skip… T', 't')
    await this.type(/^For how long/, length)
    await this.press('Skip', 'Enter')
    await expect(dialog(this.gm, 'Skip time')).toBeHidden()
  }

  /** Ends the scene, skips a week, and gives the players' log. */
  async end(time = '08:00') {
    const { gm } = this
    await this.press('End scene')
    await expect(this.order).toBeHidden()
    await this.skip('1 week')
    await expect(gm.getByTestId('clock')).toHaveText(`Day 8, ${time}`)
    await this.press('Export')
    await expect(gm.getByLabel('Preview')).toHaveValue(/Session 1/)
    const [download] = await Promise.all([gm.waitForEvent('download'), this.press(/^Save/)])
    return readFileSync(await download.path(), 'utf8')
  }
}
