import { describe, expect, test } from 'vitest'
import { LOG_FORMATS } from '../../src/formats/logs'
import { brann, ghoul, Party } from '../rolls/party'
import { suvarna } from '../secret-fire/company'
import { playEvening } from './evening'

const linesOf = (table, request = {}) => JSON.parse(table.log({ format: 'json', story: true, ...request })).entries
const storyOf = (table, request = {}) => linesOf(table, request).map(({ story }) => story)
const note = (table, text, visibility = 'public') => table.do('journal.note', { text, visibility }).entry
const party = (...more) => new Party('lemuria', brann, ...more)

describe.each(['secret-fire', 'homebrew'] as const)('an evening of %s', (system) => {
  test('reads as a story', () => {
    const table = playEvening(system)
    const story = storyOf(table)
    expect(story).toEqual(
      expect.arrayContaining([
        'Brann rolls Strength (Lifts the bar), and succeeds.',
        'Brann hits Guards, Guards hit Brann, and Lila misses; Guards lose 1 of their number.',
        'Brann and Lila hit Guards; Guards are down.',
        'Brann and Lila hit Ogre, and Ogre hits Lila.',
        'Brann is affected: −1 die.',
        'Brann and Lila are wounded.',
      ]),
    )
    expect(story.filter((line) => /Ogre runs out/.test(line))).toEqual([expect.stringMatching(/^“Held( fast)?” on/)])
    expect(story.join('\n')).not.toMatch(/join|Hero Points|widow/)
    for (const log of [table.log(), table.log({ story: true })]) {
      expect(log).not.toMatch(/affected\.|The stables|^## .*\n\n## /m)
      const days = [...log.matchAll(/^\*\*Day (\d+)/gm)].map(([, day]) => Number(day))
      expect(days).toContain(4)
      expect(days).toEqual(days.toSorted((a, b) => a - b))
    }
    const recap = table.ask('recap').lines.map(({ story }) => story)
    expect(recap).toContain('Brann and Lila are wounded.')
    expect(recap).toContain('Brann hits Ogre, and Lila is wounded; Ogre is down.')
  })
})

describe('stars', () => {
  test('lead the story after the summary, in every format, and hold through undo, strike and restart', () => {
    const table = party()
    const [, oath] = [note(table, 'It rains.'), note(table, 'Brann swears an oath.')]
    table.do('journal.star', { entry: oath })
    table.do('session.edit', { summary: 'A wet night.' })
    const told = ['A wet night.', 'Brann swears an oath.', 'It rains.', 'Brann swears an oath.']
    expect(storyOf(table.restart())).toEqual(told)
    for (const format of LOG_FORMATS) expect(table.log({ format, story: true })).toMatch(/wet night.*oath.*rains/s)
    expect(table.ask('recap')).toMatchObject({
      summary: told[0],
      stars: [{ story: told[1] }],
      lines: [{ story: told[2] }],
    })

    table.do('journal.strike', { entry: oath })
    expect([storyOf(table), table.ask('recap').stars]).toEqual([['A wet night.', 'It rains.'], []])
    table.do('undo')
    table.do('journal.star', { entry: oath, starred: false })
    expect([table.line(oath).starred, storyOf(table).length]).toEqual([false, 3])
    table.do('undo')
    expect([table.line(oath).starred, storyOf(table)]).toEqual([true, told])
    expect(table.refusal('journal.star', { entry: 99 })?.code).toBe('not-found')
  })

  test('a starred secret and “next time” stay the GM’s', () => {
    const table = party()
    note(table, 'It rains.')
    const known = [table.allPlayersKnow, table.seatKnows('brann')]
    const entry = note(table, 'The widow lies.', 'gm')
    table.do('journal.star', { entry })
    table.do('session.edit', { nextTime: 'Burn the mill.' })
    expect([table.allPlayersKnow, table.seatKnows('brann')]).toEqual(known)
    expect(linesOf(table, { audience: 'gm' }).slice(0, 2)).toMatchObject([
      { story: 'Next time: Burn the mill.', secret: true },
      { story: 'The widow lies.', kind: 'star', secret: true },
    ])
  })

  test('a roll keeps its star when it is rerolled', () => {
    const table = party()
    table.do('journal.star', { entry: table.roll({ dice: [1, 2] }).entry })
    table.reroll({ dice: [6, 5] })
    expect(table.ask('recap').stars).toMatchObject([{ story: 'Brann rolls, and succeeds.' }])
  })
})

test('a summary passes the name guard, and stays with its session', () => {
  const table = party(ghoul({}, { name: 'Vesh', hidden: true }))
  expect(table.do('session.edit', { nextTime: 'Vesh strikes.' }).warnings).toEqual([])
  expect(table.do('session.edit', { summary: 'They slept.\n\nVesh  did not.' }).warnings).toEqual([
    expect.stringContaining('names Vesh'),
  ])
  table.do('session.edit', { summary: 'They slept.' })
  table.do('session.start', { endedName: 'The inn' })
  expect(table.ask('sessions')[0]).toMatchObject({ name: 'The inn', summary: 'They slept.', nextTime: 'Vesh strikes.' })
  table.do('session.edit', { session: 1, summary: '' })
  expect(storyOf(table)).toEqual([])
})

test.each([
  [{}, ['Held']],
  [{ inflicts: 'afraid; -1 die' }, ['Afraid']],
  [{ title: 'Bind the limbs', inflicts: 'held' }, ['Bind the limbs', 'Held']],
])('an NPC’s Control with %j is %j on its target', (more, titles) => {
  const table = party({ ...suvarna, hidden: false })
  const targets = [{ character: 'brann', took: 'full' }]
  table.do('secret-fire.cast', {
    sorcerer: 'suvarna',
    domain: 'control',
    magnitude: 'first',
    dice: '=14',
    targets,
    ...more,
  })
  expect(table.view.timers.map(({ title }) => title).sort()).toEqual(titles)
})

test('players are told of a mob’s fallen by the health that they know of', () => {
  const table = party(ghoul({}, { name: 'Guards', count: 4, health: 4 }))
  const wound = (amount, visibility?) => table.do('character.wound', { characters: ['ghoul'], amount, visibility }).told
  wound(3, 'gm')
  expect(wound(2)).toEqual(['Guards lose 1 of their number.'])
  expect(storyOf(table)).toEqual(['Guards are wounded.'])
  wound(7)
  expect(storyOf(table)).toEqual(['Guards lose 2 of their number.'])
  expect(storyOf(table, { audience: 'gm' })).toEqual(['Guards are wounded.', 'Guards lose 3 of their number.'])
})
