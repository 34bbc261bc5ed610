import { expect, onTestFinished, test, vi } from 'vitest'
import { withLabels } from '../../src/ui/gm/input/labels'
import { matching } from '../../src/ui/matching'

const LABELS = ['Restore a backup', 'Skip time', 'Add an enemy', 'Save a copy', 'Roll dice', 'Search', 'Backup plans']
const found = (typed: string) => matching(LABELS, typed, (label) => [label, ''])

test.each([
  ['restoring backups', 'Restore a backup'],
  ['skipping', 'Skip time'],
  ['enemies', 'Add an enemy'],
  ['saved copies', 'Save a copy'],
  ['rolled', 'Roll dice'],
  ['searches', 'Search'],
])('“%s” finds “%s”', (typed, label) => expect(found(typed)).toEqual([label]))

test('a word as it was typed comes before one with another ending', () => {
  expect(matching(['Ross', 'The Rose'], 'rose', (name) => [name, ''])).toEqual(['The Rose', 'Ross'])
})

test.each([
  ['"increaseRange" must be 2. Leave "spent.firstDebt" out.', '“Increase range” must be 2. Leave “first debt” out.'],
  ['"timer" names "myWard", which is not running.', '“Timer” names "myWard", which is not running.'],
  ['"text" has “the "oldOne" 4”. Write {"name":"x"}.', '“Text” has “the "oldOne" 4”. Write {"name":"x"}.'],
])('the refusal %s quotes no field', (refusal, shown) => {
  vi.stubGlobal('document', { querySelectorAll: () => [] })
  onTestFinished(() => void vi.unstubAllGlobals())
  expect(withLabels(refusal)).toBe(shown)
})
