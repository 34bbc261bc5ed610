import { resolve } from 'node:path'
import { pathToFileURL } from 'node:url'
import { expect, test } from 'vitest'
import { fileIn } from '../../electron/app/argv'
import { isOwnPage, mayNavigate, mayUse, pathWithin } from '../../electron/app/guards'

test('an address belongs to a site only by its scheme and its whole host', () => {
  expect(pathWithin('gm', 'app://gm/assets/a.js?v=1')).toBe('/assets/a.js')
  for (const address of ['app://player/', 'app://gm.test/', 'app://gm@player/', 'app://gm:1/', 'http://gm/', 'gm', ''])
    expect(pathWithin('gm', address), address).toBeNull()
})

test('a page may reload, the GM’s may frame the log, and that is all', () => {
  expect(mayNavigate('gm', 'app://gm/', true)).toBe(true)
  expect(mayNavigate('gm', 'app://gm/log?request={}', false)).toBe(true)
  expect(mayNavigate('gm', 'app://gm/log', true)).toBe(false)
  expect(mayNavigate('gm', 'file:///dropped.cresset', true)).toBe(false)
  expect(mayNavigate('player', 'app://gm/', true)).toBe(false)
  expect(mayNavigate('player', 'app://player/log', false)).toBe(false)
})

test('the GM may copy, and the players may fill the screen', () => {
  const asked = ['clipboard-sanitized-write', 'clipboard-read', 'fullscreen', 'media', 'openExternal']
  expect(asked.filter((one) => mayUse('gm', one))).toEqual(['clipboard-sanitized-write'])
  expect(asked.filter((one) => mayUse('player', one))).toEqual(['fullscreen'])
  expect(asked.filter((one) => mayUse('print', one))).toEqual([])
})

test('only a window’s own page is listened to', () => {
  expect(isOwnPage('gm', { url: 'app://gm/', parent: null })).toBe(true)
  expect(isOwnPage('gm', { url: 'app://gm/', parent: {} })).toBe(false)
  expect(isOwnPage('gm', { url: 'app://player/', parent: null })).toBe(false)
  expect(isOwnPage('gm', null)).toBe(false)
})

test('the campaign is found among Chromium’s flags, as a path or a file address', () => {
  const folder = resolve('games')
  const file = resolve(folder, 'Jhelum é.cresset')
  expect(fileIn(['cresset', '--flag', 'Jhelum é.cresset'], true, folder)).toBe(file)
  expect(fileIn(['cresset', pathToFileURL(file).href], true, resolve('elsewhere'))).toBe(file)
  expect(fileIn(['electron', '--inspect=0', '.', file], false, folder)).toBe(file)
  expect(fileIn(['electron', '.'], false, folder)).toBeNull()
  expect(fileIn(['cresset', '-psn_0_1'], true, folder)).toBeNull()
})
