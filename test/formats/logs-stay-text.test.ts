import { parse as parseDiscord } from 'discord-markdown-parser'
import fc from 'fast-check'
import { fromMarkdown } from 'mdast-util-from-markdown'
import { gfmFromMarkdown } from 'mdast-util-gfm'
import { toString } from 'mdast-util-to-string'
import { gfm } from 'micromark-extension-gfm'
import Papa from 'papaparse'
import { parse as parseHtml, parseFragment } from 'parse5'
import { expect, test } from 'vitest'
import Wiki from 'wikiparser-node'
import { parse as parseYaml } from 'yaml'
import { chapter, line, log, writeLog } from './sample-log'
import { typedText } from './typed-text'

const RUNS = { numRuns: Number(process.env.RUNS ?? 300) }
const visibleText = typedText.filter((text) => text.trim() !== '')
const squeezed = (text) => text.replace(/[\s\u200b]/g, '')

/** A log with the same text in every place that a user can type. */
const logOf = (text) => {
  const rows = [{ name: text, text }]
  const lines = [line({ when: text, scene: text, who: text, story: text, details: [text, text] })]
  const pools = [{ name: text, unit: text, max: 1, points: [1] }]
  const typed = chapter({ title: text, span: text, lines, standing: rows, burning: rows, pools })
  return log([typed, typed], { campaign: text, title: text, names: [text] })
}

const descendants = (node, childrenOf) => [
  node,
  ...(childrenOf(node) ?? []).flatMap((child) => descendants(child, childrenOf)),
]
const htmlNodes = (root) => descendants(root, (node) => node.childNodes)
const htmlText = (root) =>
  htmlNodes(root)
    .map((node) => node.value ?? '')
    .join('')

/** Each gives the markup that a real parser finds, apart from line breaks, and the words that a reader sees. */
const READERS = {
  markdown(written) {
    const [, properties, body] = /^---\n(.*?)\n---\n(.*)$/s.exec(written)
    const tree = fromMarkdown(body, { extensions: [gfm()], mdastExtensions: [gfmFromMarkdown()] })
    const types = descendants(tree, (node) => node.children).map(({ type }) => type)
    const { sorcerers, ...rest } = parseYaml(properties)
    return {
      // Addresses are set as code, to keep them from becoming links.
      markup: [
        ...Object.keys(rest),
        ...types.filter((type) => !['text', 'break', 'paragraph', 'inlineCode'].includes(type)),
      ],
      words: [rest.campaign, rest.title, ...sorcerers, toString(tree)].join(''),
    }
  },
  discord(written) {
    const nodes = descendants({ content: parseDiscord(written, 'extended') }, ({ content }) =>
      Array.isArray(content) ? content : [],
    )
    return {
      markup: nodes
        .map(({ type }) => type)
        .filter((type) => !['text', 'br', 'newline', 'emoticon', 'twemoji'].includes(type)),
      words: nodes.map(({ content, name = '' }) => (typeof content === 'string' ? content : name)).join(''),
    }
  },
  mediawiki(written) {
    const tokens = descendants(Wiki.parse(written), (token) => [...token.childNodes])
    const isBreak = (token) => token.name === 'br'
    return {
      markup: tokens.filter((token) => token.type !== 'text' && !isBreak(token)).map(({ type }) => type),
      words: htmlText(parseFragment(tokens.map((token) => (token.type === 'text' ? token.data : '')).join(''))),
    }
  },
  html(written) {
    const page = parseHtml(written)
    const elements = htmlNodes(page).filter(({ nodeName }) => !['#text', 'br'].includes(nodeName))
    return { markup: elements.map(({ nodeName, attrs }) => [nodeName, attrs]), words: htmlText(page) }
  },
}

test.each(Object.keys(READERS))('typed text stays text in %s', (format) => {
  const readBack = (text) => READERS[format](writeLog(logOf(text), format).parts.join('\n'))
  const plain = readBack('PLAIN')
  fc.assert(
    fc.property(visibleText, (text) => {
      const { markup, words } = readBack(text)
      expect(markup).toEqual(plain.markup)
      expect(squeezed(words)).toBe(squeezed(plain.words.replaceAll('PLAIN', () => text)))
    }),
    RUNS,
  )
})

test('linking names adds no markup but the links', () => {
  const markup = (story, format) =>
    READERS[format](writeLog(log([chapter({ lines: [line({ story })] })]), format, { wikiLinks: true }).parts[0]).markup
  const links = ['link', 'link-target']
  fc.assert(
    fc.property(typedText, typedText, fc.constantFrom('markdown', 'mediawiki'), (before, after, format) => {
      const found = markup(`${before}Asha${after}`, format).filter(
        (type) => format === 'markdown' || !links.includes(type),
      )
      expect(found).toEqual(markup('Plain', format))
    }),
    RUNS,
  )
})

test('no cell is a formula, and CSV and JSON keep every character', () => {
  fc.assert(
    fc.property(typedText, (text) => {
      const { data, errors } = Papa.parse(writeLog(logOf(text), 'csv').parts[0], { header: true, skipEmptyLines: true })
      expect([errors, data.length]).toEqual([[], 2])
      for (const cell of Object.values(data[0])) expect(cell).not.toMatch(/^\s*[=+@-]/)
      const unguarded = (cell) => cell.replace(/(?<=^|[;\t\r\n])'+/g, '')
      expect(unguarded(data[0].story)).toBe(unguarded(text))
      expect(JSON.parse(writeLog(logOf(text), 'json').parts[0])).toMatchObject({
        title: text,
        entries: [{ story: text }, {}],
      })
    }),
    RUNS,
  )
})

test('no cell is a formula where a spreadsheet splits on semicolons or tabs', () => {
  const unit = fc.constantFrom('a', ';', '\t', '\n', '\r', ' ', '"', ',', '=1+1', '+1', '-1', '@a')
  fc.assert(
    fc.property(fc.string({ unit }), (text) => {
      const [csv] = writeLog(logOf(text), 'csv').parts
      expect(csv.split(/[;\t\r\n]/).filter((cell) => /^[ "]*[=+@-]/.test(cell))).toEqual([])
    }),
    RUNS,
  )
  expect(writeLog(logOf('a;=1+1\n@b; c - d'), 'csv').parts[0]).toContain(`,"a;'=1+1\n'@b; c - d",`)
})

test('a text of any length fits Discord messages, whole and still inert', () => {
  fc.assert(
    fc.property(visibleText, fc.integer({ min: 800, max: 5000 }), (text, length) => {
      const long = text.repeat(Math.ceil(length / text.length))
      for (const part of writeLog({ ...logOf(long), audience: 'gm' }, 'discord').parts) {
        expect(part.length).toBeLessThanOrEqual(2000)
        expect(part.isWellFormed()).toBe(true)
      }
      const alone = log([chapter({ title: '', lines: [line({ when: '', scene: '', story: long })] })], {
        campaign: '',
        title: '',
      })
      const messages = writeLog(alone, 'discord').parts.map(READERS.discord)
      expect(messages.flatMap(({ markup }) => markup).filter(Boolean)).toEqual([])
      expect(squeezed(messages.map(({ words }) => words).join(''))).toBe(squeezed(long))
    }),
    { numRuns: Math.ceil(RUNS.numRuns / 3) },
  )
})

test('a file name is safe on every system', () => {
  fc.assert(
    fc.property(typedText, typedText, (campaign, handle) => {
      const { fileName } = writeLog(log([], { campaign, handle }), 'html')
      expect(fileName).toMatch(/^(?![ -])[^<>:"/\\|?*.\p{Cc}]+\.html$/u)
    }),
  )
})
