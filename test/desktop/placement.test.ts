import fc from 'fast-check'
import { expect, test } from 'vitest'
import { centeredOn, holderOf, layOut, otherMonitor, traitsOf } from '../../electron/app/placement'
import { laptop, monitor, television } from './monitors'

const size = { width: 1366, height: 768 }
const onLaptop = centeredOn(laptop, size)
const both = [laptop, television]
const wish = traitsOf(television, both)

test('the other monitor is the one without the GM, even when it is the primary one', () => {
  expect(otherMonitor('closed', both, onLaptop)).toBe(television)
  expect(otherMonitor('closed', [television, laptop], onLaptop)).toBe(television)
  expect(otherMonitor(wish, both, centeredOn(television, size))).toBe(laptop)
  expect(otherMonitor(wish, [laptop], onLaptop)).toBeUndefined()
})

test('of two other monitors it is the larger, unless the GM has picked one', () => {
  const tablet = monitor(3, 'Tablet', -1024, 1024, 768)
  const all = [laptop, tablet, television]
  expect(otherMonitor('closed', all, onLaptop)).toBe(television)
  expect(otherMonitor(traitsOf(tablet, all), all, onLaptop)).toBe(tablet)
})

test('an unplugged display closes, and returns under a new id or resolution', () => {
  expect(layOut(wish, [laptop], onLaptop, true)).toEqual({ players: 'closed', gm: 'stays' })
  for (const back of [{ ...television, id: 77 }, monitor(78, 'Television', 1536, 3840, 2160)])
    expect(layOut(wish, [laptop, back], onLaptop, false)).toEqual({ players: back, gm: 'stays' })
})

test('monitors that have traded ids are known by their labels', () => {
  const traded = [
    { ...laptop, id: 2 },
    { ...television, id: 1 },
  ]
  expect(layOut(wish, traded, onLaptop, false).players).toBe(traded[1])
})

test('neither a twin nor a stranger is taken for the players’ monitor', () => {
  const twin = monitor(3, 'Television', -1920, 1920, 1080)
  const picked = traitsOf(television, [twin, television])
  expect(layOut(picked, [twin], centeredOn(twin, size), true)).toEqual({ players: 'closed', gm: 'stays' })
  expect(layOut(wish, [laptop, { ...television, label: 'Office' }], onLaptop, false).players).toBe('closed')
})

test('a GM’s window that lands on the players’ monitor, even in part, is moved off it', () => {
  for (const gm of [centeredOn(television, size), { ...onLaptop, x: 400 }])
    expect(layOut(wish, both, gm, false)).toEqual({ players: television, gm: onLaptop })
  expect(layOut(wish, both, { x: -8, y: -8, width: 1552, height: 936 }, false).gm).toBe('stays')
})

test('with only the players’ monitor left, the GM’s window hides until the GM asks for it', () => {
  expect(layOut(wish, [television], onLaptop, true)).toEqual({ players: television, gm: 'hides' })
  expect(layOut(wish, [television], onLaptop, false)).toEqual({ players: 'closed', gm: centeredOn(television, size) })
})

test('where windows cannot be placed, nothing is moved', () => {
  expect(layOut('window', [], onLaptop, false)).toEqual({ players: 'window', gm: 'stays' })
  expect(layOut(wish, [], onLaptop, false)).toEqual({ players: 'closed', gm: 'stays' })
})

test('whatever is plugged in, the GM’s window can be seen, is not with the players, and comes to rest', () => {
  const desks = fc
    .array(fc.tuple(fc.constantFrom('', 'A', 'B'), fc.constantFrom(1024, 1920)), { minLength: 1, maxLength: 4 })
    .map((all) => all.map(([label, width], at) => monitor(at, label, at * 1920, width, 1080)))
  const windows = fc.record({
    x: fc.integer({ min: -3000, max: 9000 }),
    y: fc.integer({ min: -1000, max: 2000 }),
    width: fc.integer({ min: 800, max: 4000 }),
    height: fc.integer({ min: 500, max: 2000 }),
  })
  fc.assert(
    fc.property(desks, desks, fc.nat(), windows, (before, now, pick, start) => {
      const wished = traitsOf(before[pick % before.length], before)
      const { players, gm } = layOut(wished, now, start, false)
      const end = typeof gm === 'object' ? gm : start
      expect(holderOf(end, now)).toBeDefined()
      expect(holderOf(end, now)).not.toBe(players)
      expect(layOut(wished, now, end, false)).toEqual({ players, gm: 'stays' })
    }),
    { numRuns: 1000 },
  )
})
