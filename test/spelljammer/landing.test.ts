import { describe, expect, test } from 'vitest'
import { Deck } from './seat'

/** Darius, and three rats of 50 health. */
class Hold extends Deck {
  constructor() {
    super()
    for (const id of ['a', 'b', 'c']) this.do('character.add', { id, name: 'Rat', health: 50, hidden: false })
  }

  get health() {
    return this.view.characters.flatMap(({ health }) => health?.current ?? [])
  }
}

const [a, b, c] = ['a', 'b', 'c'].map((character) => ({ character }))

describe('damage', () => {
  test('reaches each target as they are marked, in the cast’s own undo step', () => {
    const hold = new Hold()
    const targets = [a, { ...b, took: 'lesser' }, { ...c, took: 'none' }]
    expect(hold.cast('Bolt', { targets, dice: [30], damageDice: '21' }).totals).toEqual([21])
    expect(hold.health).toEqual([29, 40, 50])
    hold.do('undo')
    expect([hold.health, hold.darius.spellPoints.current]).toEqual([[50, 50, 50], 20])
  })

  test('waits through a miss, and is rolled once the Spell Pool saves it', () => {
    const hold = new Hold()
    hold.cast('Bolt', { damage: '2d6', targets: [a], dice: [50], rollDamage: true })
    expect(hold.health).toEqual([50, 50, 50])
    hold.rolling(6, 3).play('pool')
    expect(hold.health).toEqual([41, 50, 50])
  })

  test.each([
    [{}, [23, 23, 50]],
    [{ spread: true }, [46, 41, 50]],
  ])('of a triad with %j is three rolls', (more, health) => {
    const hold = new Hold()
    hold.cast('Bolt', { damage: '2d6+2', triad: 3, targets: [a, b], ...more, dice: [30, 95] })
    expect(hold.rolling(1, 1, 3, 4, 6, 6).play('damage').totals).toEqual([4, 9, 14])
    expect(hold.health).toEqual(health)
  })

  test('of a Split goes round a mob, one share to each who stands, and is one wound', () => {
    const hold = new Hold()
    hold.do('character.add', { id: 'm', name: 'Gulls', health: 40, count: 3, hidden: false })
    const [gulls] = hold.health.slice(3)
    hold.cast('Bolt', { damage: '5d6', split: 5, targets: [{ character: 'm' }, a], dice: [30] })
    hold.play('sorcery', { targets: [{ character: 'm' }, a, { character: 'm' }], dice: '=120' })
    hold.play('damage', { damageDice: '1 2 3 4 5' })
    expect(hold.health).toEqual([48, 50, 50, gulls - 8])
    expect(hold.view.journal[0].story).toBe('Gulls and Rat are wounded.')
  })

  test('of a Split goes round as many of a mob as players take to be standing', () => {
    const [plain, haunted] = [0, 20].map((secretly) => {
      const hold = new Hold()
      hold.do('character.add', { id: 'm', name: 'Gulls', health: 10, count: 4, hidden: false })
      hold.do('character.wound', { characters: ['m'], amount: secretly, visibility: 'gm' })
      hold.cast('Bolt', {
        damage: '4d6',
        split: 4,
        targets: [{ character: 'm' }],
        dice: '30 =120',
        damageDice: '3 3 3 3',
      })
      return hold
    })
    expect([plain.health[3], haunted.health[3]]).toEqual([28, 8])
    expect(haunted.allPlayersKnow).toEqual(plain.allPlayersKnow)
  })

  test('is left to real dice if the cast’s were real, and any roll can be an effect', () => {
    const hold = new Hold()
    const cast = { damage: '2d6', targets: [a], rollDamage: 'unless-typed' }
    expect(hold.cast('Bolt', { ...cast, dice: [30] }).totals).toBeNull()
    expect(hold.rolling(30, 6, 3).cast('Bolt', cast).totals).toEqual([9])
    expect(hold.refuses('cast', { spell: 'Bolt', damage: '2d6×3' }).message).toContain('"2d6×3 damage"')
    hold.rolling(6, 1, 2, 4).cast('Mend', { effects: '3d6!kh2×3 damage', targets: [b], dice: [30] })
    expect(hold.health).toEqual([41, 17, 50])
  })

  test.each(['6 5 4', '11 4', '=13 =5', '6+5, 4', [6, 5, 4]])('of 3d6+3 split in two is typed as %j', (damageDice) => {
    const hold = new Hold()
    hold.cast('Bolt', { damage: '3W6 + 3', split: 2, targets: [b, a], dice: [30, 95] })
    expect(hold.play('damage', { damageDice }).totals).toEqual([13, 5])
    expect(hold.health).toEqual([45, 37, 50])
  })

  test.each([
    [{ damageDice: '15' }, 'needs 2 sums'],
    [{ damageDice: '13 4' }, 'add up to 2 to 12'],
    [{ damageDice: '6 7 4' }, 'a d6 shows 1 to 6'],
    [{ damageDice: 'a b' }, 'must be numbers'],
    [{ took: { c: 'none' } }, 'not a target'],
  ])('with %j is refused', (fields, message) => {
    const hold = new Hold()
    hold.cast('Bolt', { damage: '3d6', split: 2, targets: [a, b], dice: [30, 95] })
    expect(hold.refuses('damage', fields).message).toContain(message)
  })

  test('of an earlier cast is dealt by its entry, and a target who resists is free of what lasts', () => {
    const hold = new Hold()
    const { entry } = hold.cast('Levitation', { damage: '8d6', targets: [a, b], dice: [30] })
    hold.cast('Mend', { dice: [30] })
    hold.play('damage', { entry, damageDice: '20', took: { a: 'none' } })
    expect([hold.health, hold.view.timers.map(({ on }) => on)]).toEqual([[50, 30, 50], [['b']]])
  })
})

test('a rolled duration is rolled once, and a Split divides it', () => {
  const deck = new Deck()
  deck.rolling(3).cast('Levitation', { duration: { kind: 'until', time: '1d4 hours' }, split: 2, dice: [30, 95] })
  expect(deck.view.timers.map(({ minutesLeft }) => minutesLeft)).toEqual([90, 90])
})

test('a backfire’s effect takes points, and is a term in later sums until it ends', () => {
  const deck = new Deck()
  deck.cast('Bolt', { dice: [99] })
  const { told } = deck.play('backfire', { text: 'Dazed (effect: -10 to casting for 1 hour; lose 3 points)' })
  expect(told[0]).toBe('“Bolt” turns on Darius. Dazed.')
  expect(deck.darius.spellPoints.current).toBe(15)
  expect(deck.terms('Bolt').chance.terms.at(-1)).toMatchObject({ label: 'Dazed', amount: -10 })
  expect(deck.skills('Bolt', { modify: true })).toEqual({ modify: 45 })
  expect(deck.skip('1 hour').terms('Bolt').chance.total).toBe(45)
})

describe('with two alike', () => {
  test('the Sorcery row that is named is the one shown and rolled', () => {
    const hold = new Hold()
    const [first, second] = [a, b].map(
      (one) => hold.cast('Levitation', { modify: true, targets: [one], dice: [30] }).owed,
    )
    const { inHand } = hold.ask('spelljammer.standing', { sorcerer: 'darius', held: first.id })
    expect(inHand).toMatchObject({ id: first.id, targets: [a] })
    hold.play('sorcery', { owed: first.id, dice: [90] })
    expect([hold.view.timers[0].on, hold.owed.map(({ id }) => id)]).toEqual([['a'], [second.id]])
  })

  test('so is the Increase Range timer', () => {
    const hold = new Hold()
    const [first, second] = [a, b].map((one) => hold.play('begin', { spell: 'Bolt', increaseRange: 2, targets: [one] }))
    const { inHand } = hold.ask('spelljammer.standing', { sorcerer: 'darius', held: second.id })
    expect(inHand).toMatchObject({ id: second.id, targets: [b] })
    hold.play('finish', { timer: second.id, dice: [30], damageDice: '10' })
    expect([hold.health, hold.view.timers.map(({ id }) => id)]).toEqual([[50, 40, 50], [first.id]])
  })
})

describe('correcting the past', () => {
  const left = ({ darius }: Deck) => [darius.spellPoints.current, darius.spellPool.current]

  function saved() {
    const hold = new Hold()
    hold.play('begin', { spell: 'Levitation', damage: '8d6', increaseRange: 2, targets: [a] })
    hold.play('finish', { dice: [51] })
    return { hold, entry: hold.play('pool', { damageDice: '20' }).entry }
  }

  test('a strike gives back the points, the pool and the health, and lifting it takes them again', () => {
    const { hold, entry } = saved()
    const before = hold.state
    hold.do('journal.strike', { entry })
    expect([left(hold), hold.health[0], hold.timers]).toEqual([[20, 15], 50, []])
    hold.restart().do('journal.lift', { entry })
    expect(hold.state).toEqual(before)
  })

  test('nothing comes back twice after a rest', () => {
    const { hold, entry } = saved()
    hold.play('rest')
    for (const type of ['journal.strike', 'journal.lift']) {
      hold.do(type, { entry })
      expect(left(hold)).toEqual([20, 15])
    }
  })

  test('an amendment changes what was paid, and a later strike gives back the amended cost', () => {
    const { hold, entry } = saved()
    expect(hold.ask('spelljammer.cost', { entry })).toEqual({ points: 3, pool: 6 })
    expect(hold.do('spelljammer.amend', { entry, points: 5, pool: 2 }).changes).toEqual([
      'Darius has 15 of 20 spell points today, not 17 of 20.',
      'Darius has 13 of 15 Spell Pool today, not 9.',
    ])
    hold.cast('Bolt', { dice: [30] })
    hold.do('spelljammer.amend', { entry, strike: true })
    expect(left(hold)).toEqual([18, 15])
  })
})

test('a spell at several targets with no Split warns, and a lesser hit is told with the damage taken', () => {
  const targets = ['Ana', { name: 'Bo', took: 'lesser' }]
  const { warnings, told } = new Deck().cast('Bolt', { targets, dice: [30], damageDice: '=15' })
  expect(warnings).toEqual(['There is no Split, and each of the 2 targets takes the whole spell.'])
  expect(told[0]).toContain('15 damage; a lesser effect on Bo (7 damage)')
})

test('damage that is still to roll waits in the owed tray once the mage casts again', () => {
  const table = new Deck()
  table.do('character.add', { id: 'ogre', name: 'Ogre', role: 'npc', health: 60 })
  const { entry } = table.cast('Bolt', { dice: '30', targets: [{ character: 'ogre' }] })
  expect(table.tray).toEqual([])
  for (const dice of ['30', '20']) table.cast('Levitation', { dice })
  expect(table.restart().view.owed).toMatchObject([{ label: 'damage', reason: 'Bolt', required: true }])
  table.do('journal.strike', { entry })
  expect(table.tray).toEqual([])
  table.do('journal.lift', { entry })
  table.play('damage', { entry, damageDice: '=20' })
  expect([table.tray, table.state.characters.ogre.health.current]).toEqual([[], 40])
})
