// The steps shared by the tests against the stand-in and against Electron itself.
import { execFileSync } from 'node:child_process'
import { join } from 'node:path'
import { expect, type Page } from '@playwright/test'
import { ROOT } from './folder'

const sheet = { path: 'blood', rank: 3, mind: 2, firstReturnsAt: 'midnight', moonPhase: 'full' }
const SEATING = [
  { type: 'sorcerer.add', id: 'asha', name: 'Asha', role: 'player', system: 'secret-fire', sheet },
  { type: 'sorcerer.add', id: 'suvarna', name: 'Suvarna', role: 'npc', system: 'secret-fire', sheet },
]

/** A campaign with Asha at the table, and Suvarna hidden. */
export function campaignIn(folder: string, name = 'Jhelum') {
  const file = join(folder, `${name}.cresset`)
  execFileSync(process.execPath, [join(ROOT, 'out/main/cli.js'), 'run', file], {
    input: SEATING.map((command) => JSON.stringify(command)).join('\n'),
    env: { ...process.env, CRESSET_HOME: folder },
  })
  return file
}

const asha = (page: Page) => page.getByRole('article', { name: 'Asha', exact: true })

export async function expectFire(fire: number, ...pages: Page[]) {
  for (const page of pages) await expect(asha(page)).toContainText(new RegExp(`\\b${fire}\\s*/\\s*\\d`))
}

/** Asha spends 4 of her 13 Fire. */
export async function cast(gm: Page) {
  await asha(gm).getByRole('button', { name: 'Asha', exact: true }).click()
  await gm.getByRole('button', { name: /^First Ward/ }).click()
  await gm.getByRole('textbox', { name: 'Dice' }).fill('6 5')
  await gm.keyboard.press('Enter')
}

export async function playACast(gm: Page, players: Page) {
  await expectFire(13, gm, players)
  await cast(gm)
  await expectFire(9, gm, players)
  await expect(players.getByRole('status')).toContainText('Asha')
  await expect(gm.getByRole('article', { name: 'Suvarna' })).toBeVisible()
  await expect(players.getByRole('main')).not.toContainText('Suvarna')
}

/** With the export dialog open. */
export async function saveAsPdf(gm: Page) {
  await gm.getByRole('button', { name: 'PDF', exact: true }).click()
  await expect(gm.frameLocator('iframe').locator('body')).toContainText('Asha')
  await gm.getByRole('button', { name: 'Save', exact: true }).click()
}
