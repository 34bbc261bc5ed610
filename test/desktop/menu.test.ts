import { describe, expect, test } from 'vitest'
import { menuOf } from '../../electron/app/menu'

const monitors = {
  place: 2,
  all: [
    { id: 1, label: 'Built-in', holdsGm: true },
    { id: 2, label: 'Television', holdsGm: false },
  ],
}
const playing = { file: '/a.cresset', recent: [{ file: '/a.cresset', name: 'Ash & Salt' }], monitors }
const flat = (items) => items.flatMap((item) => [item, ...flat(item.submenu ?? [])])

describe.each(['darwin', 'win32', 'linux'] as const)('on %s', (platform) => {
  const items = flat(menuOf(platform, playing, {}))
  const labeled = (label, among = items) => among.find((item) => item.label === label)

  test('no shortcut is a bare letter, or used twice', () => {
    const keys = items.flatMap((item) => item.accelerator ?? [])
    expect(keys.filter((key) => !/^(CmdOrCtrl\+|Ctrl\+|F\d)/.test(key))).toEqual([])
    expect(new Set(keys).size).toBe(keys.length)
  })

  test('the keys that the page hears are shown and not taken', () => {
    const heard = items.filter((item) => /\+[ZYK]$/.test(item.accelerator ?? ''))
    expect(heard.map((item) => item.registerAccelerator)).toEqual([false, false, false])
  })

  test('text keeps its native commands, but not the native undo', () => {
    const roles = items.map((item) => item.role)
    expect(roles).toEqual(expect.arrayContaining(['cut', 'copy', 'paste', 'selectAll', 'quit']))
    expect(roles).not.toContain('undo')
    expect(roles.includes('services')).toBe(platform === 'darwin')
  })

  test('the players’ monitor is ticked, and the GM’s cannot be chosen', () => {
    expect(labeled('Full Screen on Television')).toMatchObject({ checked: true, enabled: true })
    expect(labeled('Full Screen on Built-in')).toMatchObject({ checked: false, enabled: false })
  })

  test('with no campaign, one can be opened but not played', () => {
    const idle = flat(menuOf(platform, { ...playing, file: null }, {}))
    expect(labeled('Next Round', idle).enabled).toBe(false)
    expect(labeled('New Campaign…', idle).enabled).toBe(true)
    expect(labeled('Ash && Salt', idle)).toBeDefined()
  })
})
