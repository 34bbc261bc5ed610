import { expect, test } from 'vitest'
import { sorcerer } from '../homebrew/games'
import { Deck, mage } from '../spelljammer/seat'
import { Table } from '../support/table'

const watch = { type: 'timer.add', title: 'Second watch', purpose: 'reminder', lasts: { kind: 'time', minutes: 180 } }

test.each([
  [sorcerer('ana', 'slots'), 'homebrew', { working: 'sleet-needles' }, { rest: 'long rest' }],
  [mage('ana'), 'spelljammer', { spell: 'Mend', dice: [40] }, {}],
])('a rest stops at a reminder, and resting again finishes it: $system', (add, system, cast, rest) => {
  const table = new Table([add, watch])
  const now = () => [table.state.clock.minute / 60, table.sorcerer('ana').card.meter.figure.value]
  const [start, full] = now()
  table.do(`${system}.cast`, { sorcerer: 'ana', ...cast })
  const [, left] = now()
  expect(table.do(`${system}.rest`, rest)).toMatchObject({
    stopped: { title: 'Second watch' },
    warnings: ['The rest stops for “Second watch”. Rest again to finish it: 5 h to go.'],
  })
  expect(now()).toEqual([start + 3, left])
  table.restart().do(`${system}.rest`, rest)
  expect(now()).toEqual([start + 8, full])

  table.campaign.act(watch)
  table.do(`${system}.rest`, { ...rest, through: true })
  expect(now()).toEqual([start + 16, full])
})

test.each([
  ['spelljammer.rest', {}],
  ['spelljammer.rest', { sorcerer: 'darius' }],
  ['clock.skip', { to: '8 hours' }],
])('a cast begun with Increase Range does not last the night: %s %j', (type, fields) => {
  const table = new Deck()
  table.play('begin', { spell: 'Bolt', increaseRange: 2 })
  expect(table.do(type, fields).warnings).toEqual(['“Bolt” was begun and never rolled, and is lost.'])
  expect(table.timers).toEqual([])
})
