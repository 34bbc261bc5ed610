import { expect, test } from 'vitest'
import { Table } from '../support/table'

const npc = (id: string, more = {}) => ({ type: 'character.add', id, name: id, hidden: false, health: 9, ...more })
const VESH = {
  ...{ type: 'sorcerer.add', id: 'vesh', name: 'Vesh', role: 'npc', health: 9, benched: true },
  ...{ system: 'secret-fire', sheet: { path: 'blood', rank: 3, mind: 2 } },
}
const BRANN = npc('brann', { role: 'player' })
const calling = (more = {}) => ({
  type: 'prep.encounter',
  id: 'lair',
  name: 'Lair',
  characters: [{ character: 'vesh', ...more }],
})
const onStage = ({ view }: Table) => view.characters.filter(({ presence }) => presence === 'table').map(({ id }) => id)

test('a prepared sorcerer waits offstage, and players hear nothing of them even if they are not hidden', () => {
  const table = new Table([BRANN])
  const before = table.allPlayersKnow
  table.campaign.act({ ...VESH, hidden: false })
  expect([onStage(table), table.allPlayersKnow]).toEqual([['brann'], before])
})

test('an encounter calls on a character as they are, and makes no copy', () => {
  const table = new Table([BRANN, VESH, calling({ initiative: 7, reveal: true })])
  table.do('prep.play', { prep: 'lair' })
  table.do('secret-fire.cast', { sorcerer: 'vesh', domain: 'harm', magnitude: 'first', dice: [6, 5] })
  const { fire } = table.sorcerer('vesh')
  table.do('scene.end')
  table.do('scene.clear')
  expect(onStage(table)).toEqual(['brann'])
  table.do('prep.play', { prep: 'lair' })
  expect(table.view.sorcerers).toMatchObject([{ name: 'Vesh', hidden: false, benched: false, fire }])
  expect(table.view.fight.order).toEqual(['vesh'])
})

test('an encounter goes on without one who has been removed, and leaves one who is down out of the fight', () => {
  const table = new Table([BRANN, VESH, calling({ initiative: 7 })])
  table.do('character.wound', { characters: ['vesh'], amount: 9 })
  table.do('prep.play', { prep: 'lair' })
  expect([onStage(table), table.view.fight]).toEqual([['brann', 'vesh'], null])
  table.do('character.remove', { character: 'vesh' })
  expect(table.campaign.act({ type: 'prep.play', prep: 'lair' }).warnings).toEqual([expect.stringContaining('Vesh')])
})

test('clearing the stage takes the scene’s own NPCs and clocks, in one undo step', () => {
  const table = new Table([
    ...[
      BRANN,
      npc('watcher', { hidden: true }),
      { type: 'progress.add', id: 'war', name: 'War' },
      { type: 'scene.end' },
    ],
    ...[npc('ghoul'), npc('lurker', { hidden: true }), npc('squire', { side: 'party' })],
    ...[{ type: 'progress.add', id: 'door', name: 'Door' }, { type: 'scene.end' }],
  ])
  const before = table.state
  table.do('scene.clear')
  expect([onStage(table), Object.keys(table.state.clocks)]).toEqual([['brann', 'watcher', 'squire'], ['war']])
  expect(JSON.stringify(table.players)).not.toContain('ghoul')
  table.do('undo')
  expect(table.state).toEqual(before)
  table.do('clock.skip', { to: '8 hours', endScene: true })
  expect(table.do('scene.clear')).toMatchObject({ characters: ['ghoul', 'lurker'], clocks: ['door'] })
})

test('NPCs who are offstage or down stay out of the next fight, and take no more harm', () => {
  const table = new Table([BRANN, npc('away'), npc('fallen'), npc('ghoul')])
  table.do('character.condition', { characters: ['away', 'fallen', 'ghoul'], title: 'Burning', harm: 1 })
  table.do('character.wound', { characters: ['fallen'], amount: 9 })
  table.do('scene.clear', { characters: ['away'] })
  table.do('fight.join-all')
  expect(table.view.fight.order).toEqual(['brann', 'ghoul'])
  for (let turn = 0; turn < 5; turn++) table.do('fight.next')
  expect(table.view.characters.map(({ health }) => health.current)).toEqual([9, 9, 0, 7])
})
