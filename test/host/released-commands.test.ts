// The fixture lists each field of the first release's commands, with a "!" on those that had to be given.
import { expect, test } from 'vitest'
import { commandSchema } from '../../src/host/games/rulebook'
import released from '../fixtures/commands-1.json'

const FORMS = commandSchema().anyOf.flatMap((form) => form.oneOf ?? form.anyOf ?? form)

test.each(Object.entries(released))('%s takes every field that it did, and asks for no more', (type, listed) => {
  const fields = listed.split(' ').filter(Boolean)
  const { properties, required } = FORMS.find((form) => form.properties.type.const === type)
  expect(Object.keys(properties)).toEqual(expect.arrayContaining(fields.map((field) => field.replace('!', ''))))
  expect(['type!', ...fields]).toEqual(expect.arrayContaining(required.map((field) => `${field}!`)))
})
