// The examples are read from the pages, so the manual cannot drift from the product.
import { execFile } from 'node:child_process'
import { existsSync, readdirSync, readFileSync } from 'node:fs'
import { dirname, join } from 'node:path'
import { promisify } from 'node:util'
import MarkdownIt from 'markdown-it'
import { describe, expect, test } from 'vitest'
import { scratchFolder } from '../support/table'
import { answersIn, cresset, newPath, serving } from './support'

const ROOT = join(import.meta.dirname, '../..')
const PAGES = [
  ...['README.md', 'CHANGELOG.md'],
  ...readdirSync(join(ROOT, 'docs')).flatMap((name) => (name.endsWith('.md') ? `docs/${name}` : [])),
]

const tokensOf = (path: string) => new MarkdownIt().parse(readFileSync(path, 'utf8'), {})
const isCommands = ({ info, content }) => info === 'json' && content.startsWith('{"type"')

/** The block after a shell example is what it prints: `text` for all of it, and `json` for a part. */
const EXAMPLES = PAGES.map((page) => {
  const blocks = tokensOf(join(ROOT, page)).filter(({ type }) => type === 'fence')
  const shell = blocks.flatMap(({ info, content }, at) => {
    const next = blocks[at + 1]
    const prints = ['text', 'json'].includes(next?.info) && !isCommands(next) ? next : undefined
    return info === 'sh' && /^cresset /m.test(content) ? { script: content, prints } : []
  })
  return { page, shell, commands: blocks.filter(isCommands).map(({ content }) => content) }
})

async function inShell(script: string, cwd: string) {
  const env = { ...process.env, NODE: process.execPath, CLI: join(ROOT, 'out/main/cli.js') }
  const whole = `cresset() { "$NODE" "$CLI" "$@"; }\n${script}`
  const { stdout, stderr, code = 0 } = await promisify(execFile)('sh', ['-ec', whole], { cwd, env }).catch((end) => end)
  return { stdout, stderr, code }
}

/** A server runs until it is stopped, and its port and tokens differ each time. */
async function expectToServe(script: string, printed: string) {
  const { lines } = await serving(
    script
      .trim()
      .replace(/--port \d+/, '--port 0')
      .split(' ')
      .slice(1),
  )
  const shape = (text: string) => text.trim().replace(/:\d+(\/\w+\/)[\w-]+/g, '$1')
  expect(shape(lines.join('\n'))).toBe(shape(printed))
}

describe('the manual’s examples', () => {
  test.each(EXAMPLES.filter(({ commands }) => commands.length > 0))(
    '$page: no command is refused',
    async ({ commands }) => {
      for (const lines of commands) {
        const { out } = await cresset(['run', newPath()], lines)
        expect(answersIn(out)).toMatchObject(
          lines
            .trim()
            .split('\n')
            .map(() => ({ ok: true })),
        )
      }
    },
  )

  // They are written for a POSIX shell.
  test.skipIf(process.platform === 'win32').each(EXAMPLES.filter(({ shell }) => shell.length > 0))(
    '$page: each call prints what the page says',
    async ({ shell }) => {
      const folder = scratchFolder()
      for (const { script, prints } of shell) {
        if (script.includes('--no-open')) {
          await expectToServe(script, prints.content)
          continue
        }
        const { stdout, stderr, code } = await inShell(script, folder)
        expect({ script, stderr, code }).toEqual({
          script,
          stderr: '',
          code: prints?.content.includes('"ok":false') ? 1 : 0,
        })
        if (prints?.info === 'text') expect(stdout).toBe(prints.content)
        if (prints?.info === 'json') expect(JSON.parse(stdout)).toMatchObject(JSON.parse(prints.content))
      }
    },
  )
})

function anchorsOf(path: string) {
  return tokensOf(path)
    .filter((_, at, all) => all[at - 1]?.type === 'heading_open')
    .map(({ content }) =>
      content
        .toLowerCase()
        .replace(/[^\w -]/g, '')
        .replaceAll(' ', '-'),
    )
}

test('every link and picture in the manual leads somewhere', () => {
  const broken = PAGES.flatMap((page) =>
    tokensOf(join(ROOT, page))
      .flatMap(({ children }) => children ?? [])
      .flatMap((token) => token.attrGet('href') ?? token.attrGet('src') ?? [])
      .filter((link: string) => {
        const [file, anchor] = link.split('#')
        const path = file ? join(ROOT, dirname(page), file) : join(ROOT, page)
        return !/^https?:/.test(link) && (!existsSync(path) || (anchor && !anchorsOf(path).includes(anchor)))
      })
      .map((link) => `${page}: ${link}`),
  )
  expect(broken).toEqual([])
})
