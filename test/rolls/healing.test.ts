import { expect, test } from 'vitest'
import { sorcerer } from '../homebrew/games'
import { brann, ghoul, Party } from './party'

test('in Lemuria, 1 returns each midnight, and the skip’s preview says so', () => {
  const table = new Party('lemuria', brann)
  const entry = table.wound('brann', 14)
  expect(table.campaign.preview({ type: 'clock.skip', to: '9 days' }).told[0].details).toEqual(['Brann +9 health (7)'])
  expect(table.skip('9 days').health('brann')).toBe(7)
  table.do('journal.strike', { entry })
  expect([table.health('brann'), table.log().includes('health (')]).toEqual([12, false])
  table.do('journal.lift', { entry })
  expect(table.health('brann')).toBe(7)
})

test('nothing returns to an NPC who is down, or to a mob’s fallen', () => {
  const table = new Party('lemuria', ghoul(), ghoul({}, { id: 'pack', count: 5, health: 6 }))
  table.wound('ghoul', 8)
  table.wound('pack', 15)
  table.skip('30 days')
  expect([table.health('ghoul'), table.health('pack')]).toEqual([0, 18])
})

test('the end of a fight offers those above 0 half of what they lost in it', () => {
  const table = new Party('lemuria', brann, { ...brann, id: 'lila', name: 'Lila' })
  table.wound('brann', 2)
  table.do('fight.join-all')
  table.wound('brann', 5)
  table.wound('lila', 12)
  table.do('fight.end')
  expect(table.view.owed).toMatchObject([{ required: false, reason: 'Brann +3' }])
  table.restart().do('owed.recover', { owed: table.owed[0].id })
  expect([table.health('brann'), table.health('lila')]).toEqual([8, 0])
})

test('in d20, a rest of 8 hours restores the party, and neither a skip nor a short rest does', () => {
  const table = new Party('d20', brann, sorcerer('wren', 'slots'))
  for (const id of ['brann', 'wren']) table.wound(id, 30)
  table.skip('3 days').do('homebrew.rest', { rest: 'short rest' })
  expect([table.health('brann'), table.health('wren')]).toEqual([0, 0])
  expect(table.campaign.preview({ type: 'homebrew.rest', rest: 'long rest' }).told.at(-1).details).toEqual([
    'Brann +12 health (12) and Wren +20 health (20)',
  ])
  table.do('homebrew.rest', { rest: 'long rest' })
  expect([table.health('brann'), table.health('wren')]).toEqual([12, 20])
})

test('a party with no sorcerer can rest, and goes on after a reminder', () => {
  const table = new Party('d20', brann)
  table.wound('brann', 5)
  table.do('timer.add', { title: 'Wolves', purpose: 'reminder', lasts: { kind: 'time', minutes: 60 } })
  expect([table.do('clock.rest').stopped, table.health('brann')]).toEqual([{ title: 'Wolves' }, 7])
  expect([table.do('clock.rest').minutes, table.health('brann')]).toEqual([7 * 60, 12])
})

test('what temporary health took in a fight is not offered back', () => {
  const table = new Party('lemuria', brann)
  table.wound('brann', 6)
  table.do('fight.join-all')
  table.do('character.affect', { characters: ['brann'], text: '4 temporary health' })
  table.wound('brann', 6)
  table.do('fight.end')
  expect(table.view.owed).toMatchObject([{ reason: 'Brann +1' }])
})
