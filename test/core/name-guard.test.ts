import { describe, expect, test } from 'vitest'
import { asha, seat } from '../secret-fire/seat'

const hidden = (name: string, more = {}) => ({ type: 'character.add', id: 'secret', name, ...more })
const says = (table, text: string) => table.do('journal.note', { text, visibility: 'public' }).warnings.length > 0

describe('the name guard', () => {
  test.each([
    ['Captain Vesh', 'Vesh is aboard'],
    ['Captain Vesh', 'They found VESH’s boat'],
    ['Dr. Orlo Kane', 'Ask kane'],
    ['Dr. Orlo Kane', 'Orló was here'],
    ['Queen Mab', 'Mab laughs'],
    ['Suvarna, the Patient', 'Suvarna waits'],
    ["D'Arcy", 'D’Arcy waits'],
    ['D’Arcy', "It was d'arcy's"],
    ['Bo', 'Bo waits'],
    ['黒幕', 'あれは黒幕だ'],
  ])('stops a hidden %s in “%s”', (name, text) => {
    expect(says(seat(hidden(name)), text)).toBe(true)
  })

  test.each([
    ['Captain Vesh', 'The captain is aboard'],
    ['Queen Mab', 'The queen is amiable'],
    ['Suvarna, the Patient', 'The door opens'],
    ['Dr. Orlo Kane', 'A hurricane blows'],
  ])('lets a hidden %s by in “%s”', (name, text) => {
    expect(says(seat(hidden(name)), text)).toBe(false)
  })

  test('reads aliases, and the true name of one who is known by another', () => {
    expect(says(seat(hidden('Vesh', { aliases: ['Old Smoke'] })), 'Smoke was seen')).toBe(true)
    const table = seat(hidden('Vesh', { hidden: false, knownAs: 'the hooded man' }))
    expect([says(table, 'The hooded man waits'), says(table, 'Vesh waits')]).toEqual([false, true])
    expect(table.log()).toContain('The hooded man joins the story')
  })

  test('lets by a word that is shared with someone known', () => {
    const table = seat(hidden('Orlo Kane'), { type: 'character.add', name: 'Mara Kane', hidden: false })
    expect([says(table, 'Kane waits'), says(table, 'Orlo waits')]).toEqual([false, true])
  })

  test.each(['The Fire Priest', 'First Speaker', 'Harm', 'Time'])('never stops Cresset’s own words for %s', (name) => {
    const table = seat(asha, hidden(name))
    const done = [
      table.cast('asha', 'harm', 'first', { benchmark: 1, dice: [6, 6] }),
      table.cast('asha', 'harm', 'first', { dice: [1, 1] }),
      table.do('secret-fire.consequence', { sorcerer: 'asha' }),
      table.do('timer.extend', { timer: table.view.timers[0].id, by: 1 }),
      table.do('clock.advance', { minutes: 2_000 }),
    ]
    expect(done.flatMap(({ warnings }) => warnings).filter((warning) => warning.includes('hidden'))).toEqual([])
  })

  test.each([
    ['secret-fire.cast', { sorcerer: 'asha', domain: 'harm', magnitude: 'first', title: 'Bane of Vesh' }],
    ['secret-fire.stakes', { sorcerer: 'asha', domain: 'harm', magnitude: 'first', title: 'Bane of Vesh' }],
    ['secret-fire.mark', { sorcerer: 'asha', text: 'The eyes of Vesh' }],
    ['timer.add', { title: 'Doom', visibility: 'effect', effect: 'Vesh nears', lasts: { kind: 'scene' } }],
    ['scene.name', { name: 'Vesh’s cabin' }],
    ['session.name', { name: 'Enter Vesh' }],
    ['campaign.set', { name: 'Vesh' }],
    ['journal.reveal', { entries: [3] }],
  ])('stops %s before anything is saved', (type, fields) => {
    const table = seat(asha, hidden('Captain Vesh'), { type: 'journal.note', text: 'Vesh lied' })
    expect(() => table.campaign.act({ type, ...fields }, true)).toThrow('names Captain Vesh')
    expect(table.allPlayersKnow.join()).not.toContain('Vesh')
  })
})
