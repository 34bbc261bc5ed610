import { describe, expect, test } from 'vitest'
import { seatView } from '../../src/core/seats/seat-view'
import { LIMITS } from '../../src/core/words'
import { LOG_FORMATS } from '../../src/formats/logs'
import generators, { NOTES_AND_PICTURES } from '../support/generators/notes'
import { pictureData } from '../support/pictures'
import { attempt, forSeeds } from '../support/random-play'
import { Table } from '../support/table'

const [MAP, LETTER, FACE] = [1, 2, 3].map((seed) => pictureData(seed))

const gallery = () =>
  new Table([
    { type: 'character.add', id: 'brann', name: 'Brann', role: 'player' },
    { type: 'character.add', id: 'vesh', name: 'Vesh', role: 'npc', portrait: FACE },
    { type: 'picture.add', id: 'map', name: 'traitors-lair.png', data: MAP },
    { type: 'picture.add', id: 'letter', name: 'forged.png', data: LETTER, caption: 'A letter' },
  ])

const dataOf = (table: Table, picture) => picture && table.campaign.world.history.blob(picture.image)
const onDisplay = (table: Table) => dataOf(table, table.players.picture)
const onSeat = (table: Table) => seatView(table.campaign.world, 'brann').scene.pictures.map((one) => dataOf(table, one))

describe('a picture', () => {
  test('fills the display until it is taken down, and stays on the seats and in the log', () => {
    const table = gallery()
    expect([onDisplay(table), onSeat(table)]).toEqual([null, []])
    for (const picture of ['map', 'map', 'letter', 'map']) table.do('picture.show', { picture })
    expect(table.entries.filter(({ kind }) => kind === 'picture')).toHaveLength(3)
    expect(onDisplay(table.restart())).toBe(MAP)
    table.do('picture.show', { picture: null })
    table.do('picture.remove', { picture: 'letter' })
    table.campaign.file.freeBlobs()
    expect([onDisplay(table), onSeat(table)]).toEqual([null, [MAP, LETTER]])
    expect(table.log({ format: 'html' })).toContain(`<img alt="" src="${LETTER}">`)
  })

  test.each(LOG_FORMATS)('is named in a %s log by its caption, and never by its file', (format) => {
    const table = gallery()
    for (const picture of ['map', 'letter']) table.do('picture.show', { picture })
    const log = table.log({ format })
    expect(log).toContain('A letter')
    expect(log + JSON.stringify(table.seatKnows('brann'))).not.toMatch(/traitors|forged/)
    expect(log.includes('base64')).toBe(format === 'html')
  })

  test.each([
    ['journal.reveal', (entry) => ({ entries: [entry], visibility: 'gm' })],
    ['journal.strike', (entry) => ({ entry })],
    ['undo', () => ({})],
  ])('gives way to the one before it after %s', (type, fields) => {
    const table = gallery()
    for (const picture of ['map', 'letter']) table.do('picture.show', { picture })
    table.do(type, fields(table.entries.at(-1).id))
    expect([onDisplay(table), onSeat(table)]).toEqual([MAP, [MAP]])
    expect(table.log({ format: 'html' })).not.toContain(LETTER)
  })

  test('is held by a freeze, unless it is withheld', () => {
    const table = gallery()
    table.do('picture.show', { picture: 'map' })
    const { id } = table.entries.at(-1)
    table.do('display.set', { frozen: true })
    table.do('picture.show', { picture: 'letter' })
    expect([onDisplay(table.restart()), onSeat(table)]).toEqual([MAP, []])
    table.do('journal.reveal', { entries: [id], visibility: 'gm' })
    expect(onDisplay(table)).toBeNull()
  })

  test('lies over earlier rolls, and under later ones', () => {
    const table = gallery()
    table.do('journal.roll', { formula: '2d6', visibility: 'public' })
    table.do('picture.show', { picture: 'map' })
    expect(table.players.spotlight).toBeNull()
    table.do('journal.roll', { formula: '1d4', visibility: 'public' })
    expect([table.players.spotlight.caption, onDisplay(table)]).toEqual(['1d4', MAP])
  })

  test('may be a portrait, which goes without its name', () => {
    const table = gallery()
    table.do('picture.show', { character: 'vesh' })
    expect(onDisplay(table)).toBe(FACE)
    expect(table.allPlayersKnow.join()).not.toContain('Vesh')
    expect(table.refusal('picture.show', { character: 'brann' }).message).toMatch(/no portrait/)
  })

  test('has its caption read by the name guard when players would get it', () => {
    const table = gallery()
    const caption = (picture) => table.do('picture.caption', { picture, caption: 'Where Vesh hides' }).warnings
    expect(caption('map')).toEqual([])
    expect(table.do('picture.show', { picture: 'map' }).warnings).toHaveLength(1)
    table.do('picture.show', { picture: 'letter' })
    expect(caption('letter')).toHaveLength(1)
    expect(table.players.picture.caption).toBe('Where Vesh hides')
  })

  test.each([
    [`data:image/svg+xml;base64,${btoa('<svg/>')}`, /PNG, JPEG or WebP/],
    [`data:image/png;base64,${btoa('<html>')}`, /not the type/],
    [MAP + 'A'.repeat(LIMITS.pictureBytes * 1.4), /at most 5.5 MB/],
  ])('is refused for its type or size (%#)', (data, message) => {
    expect(gallery().refusal('picture.add', { name: 'x', data }).message).toMatch(message)
  })
})

test('whatever is done in secret to notes and pictures changes no byte that players get', async () => {
  const played = new Set<string>()
  await forSeeds(4, (pick) => {
    const table = new Table([
      { type: 'character.add', id: 'brann', name: 'Brann', role: 'player' },
      ...NOTES_AND_PICTURES,
    ])
    const known = () => JSON.stringify([table.players, table.seatKnows('brann'), table.log({ format: 'html' })])
    const play = (secret: boolean) => {
      const type = pick.of(Object.keys(generators))
      const fields = generators[type]({ table, view: table.view, games: [], pick, secret })
      if (fields && attempt(() => table.do(type, fields))) played.add(type)
    }
    for (let turn = 0; turn < 30; turn++) {
      play(false)
      if (pick.oneIn(5)) table.do('display.set', { frozen: pick.oneIn(2) })
      const before = known()
      play(true)
      expect(known()).toBe(before)
      expect(before).not.toContain('Nemesis')
    }
  })
  expect(played).toEqual(new Set(Object.keys(generators)))
})
