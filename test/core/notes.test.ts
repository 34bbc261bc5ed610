import { expect, test } from 'vitest'
import { LIMITS } from '../../src/core/words'
import { outlineOf, pageAt } from '../../src/ui/gm/notes/markdown'
import { Table } from '../support/table'

const set = (text: string, id = 'four') => ({ type: 'notes.set', id, name: 'Session 4', text })
const textIn = (table: Table) => table.ask('note-text', { body: table.view.notes[0].body })

test('a newer copy replaces a note in one undo step, and no view, step or log holds the text', () => {
  const table = new Table([set('# The ghat'), set('# The shrine')])
  const steps = table.campaign.file.db.prepare('SELECT swap FROM steps').pluck().all()
  expect(JSON.stringify([table.view, table.entries, steps, table.log({ audience: 'gm' })])).not.toMatch(/ghat|shrine/)
  table.campaign.file.freeBlobs()
  expect(textIn(table.restart())).toBe('# The shrine')
  table.do('undo')
  expect(textIn(table)).toBe('# The ghat')
})

test('a newer copy keeps the ticks of the tasks that are unchanged', () => {
  const table = new Table()
  const keep = (text, more = {}) => table.do('notes.set', { id: 'four', name: 'Four', text, ...more })
  const older = '- [ ] Oil\n- [ ] Oil\n- [ ] Rope'
  keep(older)
  for (const at of [13, 23]) table.do('notes.tick', { note: 'four', at })
  keep('# Buy\r\n- [ ] Oil\r\n- [ ] Oil\r\n- [ ] Silk rope')
  expect(table.view.notes[0].ticks).toEqual({ 21: true })
  keep(older, { keepTicks: false })
  expect(table.view.notes[0].ticks).toEqual({})
})

test('a tick stores no new text, and only a task takes one', () => {
  const table = new Table([set('- [ ] Oil')])
  const [{ body }] = table.view.notes
  table.do('notes.tick', { note: 'four', at: 3 })
  expect(table.view.notes).toMatchObject([{ body, ticks: { 3: true } }])
  expect(table.refusal('notes.tick', { note: 'four', at: 7 }).code).toBe('invalid')
})

test('notes past the limits are refused', () => {
  const table = new Table(Array.from({ length: LIMITS.notes }, (_, nth) => set('', `n${nth}`)))
  expect(table.refusal('notes.set', set('')).message).toMatch(/at most 500 notes/)
  expect(table.refusal('notes.set', set('x'.repeat(LIMITS.noteBytes + 1), 'n0')).message).toMatch(/at most 2 MB/)
})

test.each(['\n', '\r\n'])('headings make the outline, but not in properties, code or comments (%j)', (newline) => {
  const text = `---\n# a: b\ntags: x\n---\n# *One* [[Far|away]] &amp; %%no%%\n~~~\n# code\n~~~\n%%\n# gone\n\n%%\n\nTwo\n---\n- [x] done`
  const typed = text.replaceAll('\n', newline)
  const outline = outlineOf(typed)
  expect(outline.sections.map(({ title }) => title)).toEqual(['', 'One away &', 'Two'])
  expect(pageAt(outline, 1)).toMatchObject({ next: 3, html: expect.stringContaining(`"${typed.indexOf('x] done')}"`) })
})

test('a long stretch with no heading is read a page at a time, and none of it is lost', () => {
  const text = 'Words upon words.\n\n'.repeat(10_000)
  const { sections } = outlineOf(text)
  expect(sections.length).toBeGreaterThan(3)
  expect(
    sections
      .map(({ source }) => source)
      .join('')
      .trim(),
  ).toBe(text.trim())
})
