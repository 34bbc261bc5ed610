import type { Log, LogLine } from '../../core/logs/log'
import { flagsOf, GM_WARNING, outline, type Moment } from './outline'
import { linesOf, linking, oneLine } from './typed-text'

// Tags, links, templates and cells; emphasis, signatures and switches; bare URLs, ISBNs and the like.
// Typed text never starts a line of wikitext, so what is syntax only there needs no escaping.
const SYNTAX =
  /[<>[\]{}|\x7f]|&(?=[^\s&;]{1,32};)|'(?='|$)|^'|[~_!](?<=~~|__|!!)|^=|=$|:(?<=[a-zA-Z]:)(?=\S)|(?<=ISBN|RFC|PMID)\s/g
const MAY_HOLD_SYNTAX = /[<>[\]{}|&'~_!]|^=|=$|[a-zA-Z]:\S|ISBN|RFC|PMID/

function escape(text: string): string {
  return MAY_HOLD_SYNTAX.test(text) ? text.replace(SYNTAX, (character) => `&#${character.charCodeAt(0)};`) : text
}

function heading(depth: number, text: string): string {
  return text && `\n${'='.repeat(depth)} ${escape(text)} ${'='.repeat(depth)}`
}

function entry(line: LogLine, prose: (text: string) => string): string {
  const flags = flagsOf(line)
  let cell = `| ${linesOf(line.story).map(prose).join('<br>')}`
  if (flags) cell += ` ''(${flags})''`
  for (const detail of line.details) cell += `<br><small>${escape(oneLine(detail))}</small>`
  return cell
}

function wikitable(rows: string[]): string {
  if (rows.length === 0) return ''
  return `{| class="wikitable" style="width:100%"\n|-\n${rows.join('\n|-\n')}\n|}`
}

function storyRows(moments: Moment[], prose: (text: string) => string): string[] {
  const timed = moments.some(({ label }) => label)
  return moments.flatMap(({ label, lines }) => {
    const time = timed ? `! rowspan="${lines.length}" style="width:12em" | ${escape(label)}\n` : ''
    return lines.map((line, index) => (index === 0 ? time : '') + entry(line, prose))
  })
}

export function* toMediaWiki(log: Log, linked: string[], header = '', footer = ''): Generator<string> {
  const prose = linking(linked, escape)
  const titles = [log.campaign, log.title].map(oneLine).filter(Boolean).join(' · ')
  const text = (blocks: string[]): string => blocks.map((block) => block && `${block}\n`).join('')
  yield text([log.audience === 'gm' ? `'''${GM_WARNING}'''\n` : '', header, titles && `'''${escape(titles)}'''`])
  for (const { title, span, scenes, closing } of outline(log)) {
    const depth = title ? 3 : 2
    const blocks = [heading(2, title), span && `\n''${escape(span)}''`]
    for (const scene of scenes) blocks.push(heading(depth, scene.title), wikitable(storyRows(scene.moments, prose)))
    for (const { title, rows } of closing) {
      const cells = rows.map(
        ({ name, text }) => `! style="width:12em" | ${prose(oneLine(name))}\n| ${prose(oneLine(text))}`,
      )
      blocks.push(heading(depth, title), wikitable(cells))
    }
    yield text(blocks)
  }
  yield text([footer])
}
