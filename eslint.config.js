import js from '@eslint/js'
import { defineConfig } from 'eslint/config'
import svelte from 'eslint-plugin-svelte'
import globals from 'globals'
import ts from 'typescript-eslint'

const folder = (...names) => ({
  regex: `^\\..*/(${names.join('|')})(/|$)`,
  message: 'This layer may not import that one. See docs/architecture.md.',
})
const electron = { regex: '^electron', message: 'Only electron/ imports Electron.' }
const node = { regex: '^(node:|better-sqlite3|ws$)', message: 'Only the host and electron/ import Node.' }
const oneGame = { regex: '/systems/[^/]+/', message: 'Only a registry knows a game by name.' }
const otherGame = {
  regex: '^\\..*/(secret-fire|amber|exalted|spelljammer)/(?!.*\\.json$)',
  message: 'One game never imports another.',
}
const WHO_IS_LOOKING = 'A game never asks who is looking. It states who may read each field: see docs/adding-a-game.md.'
const SECRETS = ['hidden', 'knownAs', 'withheld', 'heardBy', 'pools']
const secrecy = {
  regex: `/core/(${[
    'secrecy/(?!readers$|for-games$)',
    'display/(?!stakes$)',
    'logs/(?!log$)',
    '(?!timers/view$).*(view|queries)$',
    'timers/secrecy|characters/player-figures|journal/reading',
  ].join('|')})`,
  message: WHO_IS_LOOKING,
}
// Pages take types from anywhere, but values only from word lists and merge patches: a rule never runs in a page.
const rules = {
  regex: '^\\..*/(core|host|formats|\\.\\./systems)/(?!.*(words|merge-patch)$)',
  allowTypeImports: true,
  message: 'Pages import types and word lists (*words.ts) only.',
}

const layer = (files, ...patterns) => ({
  files,
  rules: { '@typescript-eslint/no-restricted-imports': ['error', { patterns }] },
})

export default defineConfig(
  { ignores: ['out', 'dist', 'test-results'] },
  js.configs.recommended,
  ts.configs.strict,
  svelte.configs.recommended,
  {
    languageOptions: { globals: { ...globals.node, ...globals.browser } },
    rules: {
      eqeqeq: 'error',
      // In Electron, prompt throws, and alert and confirm break typing on Windows.
      'no-alert': 'error',
      '@typescript-eslint/no-dynamic-delete': 'off',
      '@typescript-eslint/no-unused-vars': ['error', { ignoreRestSiblings: true }],
    },
  },
  { files: ['**/*.svelte', '**/*.svelte.ts'], languageOptions: { parserOptions: { parser: ts.parser } } },
  {
    files: ['src/**/*.{ts,svelte}', 'electron/**/*.ts'],
    rules: { '@typescript-eslint/explicit-function-return-type': ['error', { allowExpressions: true }] },
  },
  {
    files: ['src/{core,systems,formats}/**'],
    rules: { 'no-restricted-globals': ['error', 'window', 'document', 'process', 'Buffer', 'Date', 'crypto'] },
  },
  { files: ['test/**'], rules: { '@typescript-eslint/no-non-null-assertion': 'off' } },
  layer(['src/core/**'], folder('systems', 'formats', 'host', 'ui', 'electron'), node, electron),
  layer(['src/systems/*/**'], folder('formats', 'host', 'ui', 'electron'), otherGame, secrecy, node, electron),
  {
    files: ['src/systems/*/**'],
    ignores: ['**/migration.ts'],
    rules: {
      'no-restricted-properties': ['error', ...SECRETS.map((property) => ({ property, message: WHO_IS_LOOKING }))],
      'no-restricted-syntax': [
        'error',
        { selector: 'Identifier[name=/^(audience|viewer)$/]', message: WHO_IS_LOOKING },
      ],
    },
  },
  layer(['src/formats/**'], folder('systems', 'host', 'ui', 'electron'), node, electron),
  layer(['src/host/**'], folder('ui', 'electron'), oneGame, electron),
  layer(['src/ui/**'], rules, folder('electron'), node, electron),
  layer(['electron/**'], folder('ui'), oneGame),
)
