import type { Log, LogLine, PoolTrace } from '../../core/logs/log'
import { STYLE } from './html-style'
import { EDITION, flagsOf, GM_WARNING, outline, type Section } from './outline'
import { poolChart } from './pool-chart'
import { linesOf, oneLine } from './typed-text'

const POLICY = "default-src 'none'; style-src 'unsafe-inline'; img-src data:; base-uri 'none'; form-action 'none'"

// Typed text goes only between tags, never in an attribute.
function escape(text: string): string {
  return /[&<>]/.test(text) ? text.replaceAll('&', '&amp;').replaceAll('<', '&lt;').replaceAll('>', '&gt;') : text
}

function element(tag: string, text: string, className = ''): string {
  return text && `<${tag}${className && ` class="${className}"`}>${escape(oneLine(text))}</${tag}>`
}

function entry(line: LogLine): string {
  const story = linesOf(line.story).map(escape).join('<br>')
  const who = escape(line.who)
  const named = who && story.startsWith(`${who} `) ? `<b>${who}</b>${story.slice(who.length)}` : story
  const flags = flagsOf(line)
  let html = `<div class="entry${line.secret ? ' secret' : ''}${line.kind === 'note' ? ' note' : ''}"><p>${named}`
  if (flags) html += ` <span class="flags">${flags}</span>`
  html += '</p>'
  const picture = line.picture?.()
  if (picture) html += `<img alt="" src="${picture.replaceAll('"', '')}">`
  for (const detail of line.details) html += element('small', detail)
  return `${html}</div>`
}

function figure(pool: PoolTrace): string {
  const left = `${pool.points.at(-1)} of ${pool.max} ${pool.unit}`
  return `<figure><figcaption>${element('b', pool.name)} ${element('span', left)}</figcaption>${poolChart(pool)}</figure>`
}

function section({ title, span, scenes, closing, chapter }: Section): string {
  const subheading = title ? 'h3' : 'h2'
  const html = ['<section>', element('h2', title, 'chapter') + element('p', span, 'span')]
  for (const scene of scenes) {
    if (scene.title) html.push(element(subheading, scene.title, 'scene'))
    for (const { label, lines } of scene.moments) {
      const time = label && `<p class="when">${escape(label).replace(' · ', '<br>')}</p>`
      html.push(`<div class="moment">${time}${lines.map(entry).join('\n')}</div>`)
    }
  }
  const figures = chapter.pools.filter(({ points }) => points.length > 0).map(figure)
  if (figures.length > 0) {
    html.push(element(subheading, 'How the pools ran', 'closing'), `<div class="pools">${figures.join('\n')}</div>`)
  }
  for (const { title, rows } of closing) {
    const terms = rows.map(({ name, text }) => `<div>${element('dt', name || ' ')}${element('dd', text || ' ')}</div>`)
    html.push(element(subheading, title, 'closing'), `<dl>${terms.join('\n')}</dl>`)
  }
  html.push('</section>')
  return html.join('\n')
}

export function* toHtml(log: Log): Generator<string> {
  const forGm = log.audience === 'gm'
  const title = [log.title, log.campaign, forGm ? EDITION.gm : ''].filter(Boolean).join(' · ')
  yield `<!doctype html>${forGm ? `<!-- ${GM_WARNING} -->` : ''}
<html lang="en">
<head>
<meta charset="utf-8">
<meta http-equiv="Content-Security-Policy" content="${POLICY}">
<meta name="viewport" content="width=device-width, initial-scale=1">
${element('title', title)}
<style>${STYLE}${forGm ? `@page { @top-center { content: "${GM_WARNING}"; } }\n` : ''}</style>
</head>
<body>
<header>${forGm ? element('p', GM_WARNING, 'warning') : ''}${element('p', log.campaign, 'campaign')}${element('h1', log.title)}</header>
<main>
`
  for (const one of outline(log)) yield `${section(one)}\n`
  yield '</main>\n</body>\n</html>\n'
}
