import { globSync, readFileSync } from 'node:fs'
import { expect, test } from 'vitest'
import { games } from '../../src/host/games/rulebook'

const root = `${import.meta.dirname}/../..`
const REGISTRIES = ['src/systems/index.ts', 'src/ui/systems/index.ts']
// It lists the games that format 1 held, so a new game is never added to it.
const MIGRATIONS = 'src/systems/migrations.ts'

test.each(games.map(({ id }) => id))('no code names %s outside its two folders and the registries', (id) => {
  const name = new RegExp(`\\b${id.replace('-', '.?')}\\b`, 'i')
  const naming = globSync('{src,electron}/**/*.{ts,js,svelte,css,html}', { cwd: root })
    .filter((file) => name.test(readFileSync(`${root}/${file}`, 'utf8')))
    .map((file) => file.replaceAll('\\', '/'))
  const outside = naming.filter((file) => !file.includes(`/systems/${id}/`) && file !== MIGRATIONS)
  expect(outside.sort()).toEqual(REGISTRIES)
})
