import { describe, expect, test } from 'vitest'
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

describe('from one scene to the next', () => {
  const luck = { name: 'Luck', max: 9, current: 0, returns: [{ when: 'scene', amount: 2 }] }
  const brann = {
    type: 'character.add',
    id: 'brann',
    name: 'Brann',
    role: 'player',
    health: 9,
    stats: { counters: [luck] },
  }
  const ends = (table, audience) => table.log({ audience }).match(/The scene ends/g).length

  test('a scene ends once, and returns what it does once', () => {
    const table = new Table([brann, { type: 'scene.end' }])
    table.do('clock.skip', { to: '8 hours', endScene: true })
    table.do('scene.end')
    expect([ends(table, 'gm'), table.state.characters.brann.stats.counters[0].current]).toEqual([1, 2])
    table.do('journal.note', { text: 'A spy listens.' })
    table.do('scene.end')
    expect([ends(table, 'gm'), ends(table, 'players')]).toEqual([2, 1])
    table.do('character.roll', { character: 'brann' })
    table.do('scene.end')
    expect([ends(table, 'gm'), ends(table, 'players')]).toEqual([3, 2])
  })

  test.each([
    { type: 'scene.end' },
    { type: 'scene.name', name: 'The docks' },
    { type: 'fight.join', character: 'brann' },
    { type: 'fight.join', character: 'brann', tick: 3 },
  ])('$type takes the last roll off the display', ({ type, ...fields }) => {
    const table = new Table([brann, { type: 'character.roll', character: 'brann', title: 'The slab' }])
    table.do('fight.add', { text: 'lurker 5 @3' })
    table.do('fight.end')
    if (fields.tick) table.do('fight.begin', { by: 'ticks' })
    expect(JSON.stringify(table.players.spotlight)).toContain('The slab')
    table.do(type, fields)
    expect(JSON.stringify(table.players.spotlight)).not.toContain('The slab')
  })

  test('a skip tells nothing of what comes back to an NPC who is offstage', () => {
    const table = new Table([brann, { type: 'character.add', id: 'guards', name: 'Guards', health: 9 }])
    table.do('character.wound', { characters: ['brann', 'guards'], amount: 3 })
    table.do('character.edit', { character: 'guards', benched: true })
    table.skip('1 day')
    expect(table.view.journal[0].details).toEqual(['Brann +1 health (7)'])
    expect(table.state.characters.guards.health.current).toBe(7)
  })

  test('the recap tells the blows and not the fights’ ends, and the story no end of a fight with nothing in it', () => {
    const table = new Table([brann])
    for (const amount of [1, 0]) {
      table.do('fight.join', { character: 'brann' })
      table.do('character.wound', { characters: ['brann'], amount })
      table.do('fight.end')
    }
    expect(table.ask('recap').lines.map(({ story }) => story)).toEqual(['Brann is wounded.'])
    expect(table.log({ story: true }).match(/The fight ends/g)).toHaveLength(1)
  })
})
