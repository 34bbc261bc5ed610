import fc from 'fast-check'
import { expect, test } from 'vitest'
import { changeBetween } from '../../src/host/calls/changes'
import { connect } from '../../src/host/calls/connect'
import { changed } from '../../src/ui/changed'
import { campaignWith, hosting, joinAs, note, soon } from './support'

const sent = (value) => JSON.parse(JSON.stringify(value))

// So few keys and ids that two values are often much alike.
const { value } = fc.letrec((tie) => ({
  value: fc.oneof(
    { maxDepth: 4 },
    fc.constantFrom(0, 1, '1', '', null, true),
    fc.array(tie('value'), { maxLength: 4 }),
    fc.array(fc.record({ id: fc.constantFrom(0, 1, '1', null), a: tie('value') }), { maxLength: 4 }),
    fc.dictionary(fc.constantFrom('a', 'id', 'items', '__proto__'), fc.option(tie('value'), { nil: undefined })),
  ),
}))

test('a page that takes each change has what the host has', () => {
  fc.assert(
    fc.property(fc.array(value, { maxLength: 6 }), (values) => {
      let [host, page] = [undefined, undefined]
      for (const next of values.map((value) => ({ value }))) {
        const change = changeBetween(host, next)
        if (change) page = changed(page, sent(change))
        expect(sent(page)).toEqual(sent((host = next)))
      }
    }),
    { seed: Number(process.env.SEED ?? 1), numRuns: 2_000 },
  )
})

test('a new line at the head of a list is all that is sent, and the other lines keep their identity', () => {
  const line = (id) => ({ id, story: `Story ${id}` })
  const [last, next] = [{ journal: [3, 2, 1].map(line) }, { journal: [4, 3, 2].map(line) }]
  const change = changeBetween(last, next)
  expect(JSON.stringify(change).match(/Story \d/g)).toEqual(['Story 4'])
  expect(changed(last, change).journal[1]).toBe(last.journal[0])
})

test('a command’s change comes with its own answer, whatever other calls arrive with it', async () => {
  const { host } = await hosting(campaignWith())
  const heard: { i?: string; change?: object }[] = []
  let toHost
  connect(host, 'gm', { post: (message) => heard.push(JSON.parse(message)), on: (listener) => (toHost = listener) })
  await soon(() => expect(heard).toHaveLength(1))
  for (const m of ['preview', 'act', 'playerView'])
    toHost(JSON.stringify({ t: 'q', i: m, m, a: [note('Rain'), crypto.randomUUID()] }))
  await soon(() => expect(heard).toHaveLength(4))
  expect(heard.slice(1).flatMap(({ i, change }) => (change ? i : []))).toEqual(['act'])
})

test('the display is sent its view once, and after that only what changes in it', async () => {
  const { host, gm } = await hosting(campaignWith())
  const [display, heard] = [joinAs(host, 'player'), []]
  connect(host, 'player', { post: (message) => heard.push(message), on() {} })
  for (const [nth, name] of ['The ford', 'The temple'].entries()) {
    await gm.act({ type: 'scene.end', next: name })
    await soon(() => expect(heard).toHaveLength(nth + 1))
  }
  expect(heard.map((message) => message.includes('"sky"'))).toEqual([true, false])
  expect(display.shown.at(-1)).toEqual(host.playerView())
})
