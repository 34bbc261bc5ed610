import fc from 'fast-check'
import { describe, expect, test } from 'vitest'
import { Circle } from './circle'
import { exalt, openNpc } from './exalts'

const DRAINED = { personalNow: 0, peripheralNow: 0, willpowerNow: 1 }
const lantern = (circle = 'terrestrial') => ({ name: 'Lantern', circle, motes: 12 })

describe('recovery', () => {
  test.each([
    ['active', 0, 0],
    ['ease', 12, 0],
    ['rest', 20, 4],
  ])('three hours %s bring %i personal and %i peripheral motes, and no Willpower', (pace, personal, peripheral) => {
    expect(new Circle({ ...DRAINED, pace }).skip('3 hours').her).toMatchObject({
      motes: { personal: { current: personal }, peripheral: { current: peripheral } },
      willpower: { current: 1 },
    })
  })

  test('the rates are house rules, and a skip can run until she is full', () => {
    const table = new Circle(DRAINED, openNpc('quill'))
    table.do('rules.set', { system: 'exalted', rules: { restRate: 7 } })
    table.do('exalted.pace', { pace: 'rest' })
    expect(table.sorcerer('quill').pace).toBe('ease')
    expect(table.do('clock.skip', { to: 'until Ilse is full' }).length).toBe('7 h 9 min')
    expect(table.her.motes.current).toBe(50)
  })

  test.each([
    ['needles', '4 h 45 min'],
    ['road', '6 h'],
  ])('a skip until she is full waits for the motes of %s, lost half shaped', (spell, length) => {
    const table = new Circle({ personalNow: 16 })
    table.ilse('shape', { spell, from: 'peripheral' })
    expect(table.do('clock.skip', { to: 'until Ilse is full' }).length).toBe(length)
    expect(table.her.motes.current).toBe(50)
  })

  test.each([
    ['Ilse', { kind: 'rounds', rounds: 3 }, '3 h', 50],
    ['Ilse', { kind: 'scene' }, '3 h', 50],
    ['everyone', { kind: 'time', minutes: 4 * 60 }, '7 h', 50],
    ['everyone', { kind: 'time', minutes: 6 * 60 }, '5 h', 38],
  ])('a skip until %s is full, with motes committed for %j, takes %s', (who, lasts, length, current) => {
    const table = new Circle({}, openNpc('quill', { personalNow: 0 }))
    table.ilse('shape', { spell: 'mantle' })
    table.ilse('cast', { lasts })
    expect(table.do('clock.skip', { to: `until ${who} is full`, endScene: lasts.kind === 'scene' }).length).toBe(length)
    expect(table.her.motes.current).toBe(current)
  })

  test('committed motes return only once their spell has ended', () => {
    const table = new Circle()
    table.ilse('shape', { spell: 'mantle' })
    const { timer } = table.ilse('cast')
    expect(table.skip('9 days').her.motes).toMatchObject({ current: 38, committed: 12 })
    expect(table.ilse('regain', { motes: 5, willpower: 4 })).toMatchObject({ motes: 0, willpower: 1 })
    table.do('timer.end', { timer })
    expect(table.her.motes).toMatchObject({ current: 38, committed: 0 })
    expect(table.skip('1 hour').her.motes.current).toBe(42)
  })

  test('one long skip leaves every sheet as any run of short ones does', () => {
    const whole = (min: number, max: number) => fc.integer({ min, max })
    const skips = fc.array(fc.oneof(whole(1, 20), whole(1, 400)), { minLength: 2, maxLength: 8 })
    fc.assert(
      fc.property(skips, whole(0, 13), whole(0, 20), whole(1, 300), (steps, easeRate, personalNow, minutes) => {
        const after = (lengths: number[]) => {
          const table = new Circle({ personalNow })
          table.do('rules.set', { system: 'exalted', rules: { easeRate } })
          table.ilse('invent', { spell: lantern(), hoursADay: 7 })
          table.ilse('shape', { spell: 'mantle' })
          table.ilse('cast', { lasts: { kind: 'time', minutes } })
          for (const length of lengths) table.do('clock.advance', { minutes: length })
          return table.state.characters
        }
        expect(after(steps)).toEqual(after([steps.reduce((a, b) => a + b)]))
      }),
      { numRuns: 30 },
    )
  })
})

describe('the sheet', () => {
  const edit = (sheet: object) => ['sorcerer.edit', { sorcerer: 'ilse', sheet }] as const

  test('a higher maximum leaves what was spent spent, and an edit leaves the shaping alone', () => {
    const table = new Circle()
    table.ilse('shape', { spell: 'needles' })
    table.do(...edit({ personal: 24, willpowerNow: 2 }))
    expect(table.her).toMatchObject({
      motes: { personal: { current: 9, max: 24 }, committed: 15 },
      willpower: { current: 2 },
      shaping: { spell: 'Glass Needles' },
    })
    expect(table.refusal(...edit({ personalNow: 10 })).message).toBe(
      '"sheet.personalNow" must be at most 9: 15 motes are committed.',
    )
  })

  test('a sorcerer needs only a name, and a fourth circle is refused', () => {
    const table = new Circle({}, { ...exalt('teo'), sheet: {} })
    expect(table.sorcerer('teo').motes.current).toBe(39)
    expect(table.refusal(...edit({ sorcery: 4 })).message).toBe('"sheet.sorcery" must be at most 3.')
  })

  test('spells are written, rewritten and struck', () => {
    const table = new Circle({ spells: [], sorcery: 1 })
    expect(table.ilse('learn', { id: 'l', ...lantern('solar') }).warnings).toHaveLength(1)
    expect(table.ilse('learn', lantern())).toMatchObject({ id: 'l', told: ['Ilse rewrites “Lantern”.'] })
    expect(table.refuses('learn', { id: 'other', ...lantern() }).code).toBe('taken')
    expect(table.refuses('learn', { ...lantern(), replace: false }).code).toBe('taken')
    table.ilse('forget', { spell: 'lantern' })
    expect(table.her.spells).toEqual([])
  })
})

describe('invention', () => {
  const project = (table: Circle) => table.ask('exalted.projects', { sorcerer: 'ilse' })[0]

  test.each([
    ['terrestrial', null, 1, 10, 'Occult'],
    ['celestial', null, 2, 20, 'Occult'],
    ['solar', null, 3, 30, 'Occult'],
    ['terrestrial', 50, 1, 5, 'Lore'],
    ['labyrinth', 33, 2, 14, 'Lore'],
  ])('a %s spell with notes of %s has difficulty %i and goal %i, on %s', (circle, notes, difficulty, goal, ability) => {
    const table = new Circle()
    expect(table.ilse('invent', { spell: lantern(circle), notes })).toMatchObject({ difficulty, goal })
    expect(project(table).pool.terms.map(({ label }) => label)).toEqual(['Intelligence', ability])
  })

  test('each 300 hours earn a roll, and successes beyond the difficulty add up to a spell in the book', () => {
    const table = new Circle({ spells: [] })
    table.ilse('invent', { id: 'l', spell: lantern('celestial'), notes: 70 })
    expect(project(table).wait.minutes).toBe(30 * 24 * 60)
    expect(table.skip('61 days').her.researchDue).toBe(2)
    expect(table.ilse('research', { project: 'l', dice: '6' })).toMatchObject({ progress: 4, warnings: [] })
    expect(table.ilse('research', { project: 'l', dice: '2' })).toMatchObject({ progress: 4, succeeded: true })
    expect(table.ilse('research', { project: 'l', dice: '4' })).toMatchObject({
      finished: true,
      warnings: ['Rolled after 10 of 300 hours of research.'],
    })
    expect([project(table), table.her.spells[0].name]).toEqual([undefined, 'Lantern'])
  })

  test('a botch adds nothing, and waits for the GM to say what else', () => {
    const table = new Circle()
    table.ilse('invent', { id: 'l', spell: lantern() })
    table.ilse('edit-project', { project: 'l', successes: 3, hours: 300 })
    expect(table.ilse('research', { project: 'l', dice: 'botch' })).toMatchObject({ progress: 3, warnings: [] })
    expect(table.refuses('botch', { outcome: 'burn' }).code).toBe('invalid')
    expect(table.ilse('botch', { outcome: 'awry' }).told).toEqual(['Ilse’s research goes awry.'])
    table.ilse('abandon-project', { project: 'l' })
    expect(project(table)).toBeUndefined()
  })
})

test('five trials open the first circle of an art, and a new sacrifice each higher one', () => {
  const table = new Circle({ necromancy: 0 })
  const pass = (trial: string) => table.ilse('trial', { art: 'necromancy', trial, note: 'Her own shadow' })
  const trials = ['humility', 'tutelage', 'journey', 'fear', 'sacrifice']
  expect(trials.map((trial) => pass(trial).circles)).toEqual([0, 0, 0, 0, 1])
  expect(pass('third-sacrifice')).toMatchObject({ circles: 1, warnings: [expect.stringContaining('before')] })
  expect(pass('second-sacrifice').told[0]).toContain('The Void Circle opens.')
  expect(table.told).not.toContain('Her own shadow')
})

test('a trial taken back closes the circles that rest on it, but none that the GM wrote in', () => {
  const table = new Circle({ sorcery: 0, necromancy: 3 })
  const trials = ['humility', 'tutelage', 'journey', 'fear', 'sacrifice']
  for (const art of ['sorcery', 'necromancy']) for (const trial of trials) table.ilse('trial', { art, trial })
  table.ilse('trial', { trial: 'second-sacrifice' })
  expect(table.ilse('trial', { trial: 'fear', passed: false }).circles).toBe(0)
  expect(table.ilse('trial', { trial: 'fear' }).circles).toBe(2)
  expect(table.ilse('trial', { art: 'necromancy', trial: 'fear', passed: false }).circles).toBe(3)
})

test('passing a trial again keeps its note', () => {
  const table = new Circle()
  table.ilse('trial', { trial: 'fear', note: 'Deep water' })
  table.ilse('trial', { trial: 'fear' })
  expect(table.her.trials).toMatchObject([{ note: 'Deep water' }])
})
