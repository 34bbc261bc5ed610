// Gives a page of notes its controls. Their labels are drawn by CSS, so a selection holds only the note's own words.
import type { Picture } from '../../../core/pictures/picture'
import { comparable } from '../../../core/words'
import { send } from '../host.svelte'
import { DICE, ROLL_HINT, rollDice } from './dice'
import { follow, MENTION_HINTS, type Mentions } from './mentions'

export interface Surroundings {
  mentions: Mentions
  pictures: Pick<Picture, 'id' | 'name' | 'image'>[]
  /** What a link to "Note#Heading" does, if there is such a place. */
  linkTo(target: string): (() => unknown) | undefined
}

/** Quotations, and the callouts and classes with which adventures mark what is read aloud. */
const READ_ALOUD = 'blockquote, .quote, .cite, .description, .boxed-text, [class*=readaloud], [class*=read-aloud]'

export function showWords(words: string): void {
  const text = words.replace(/\n\s*\n\s*/g, '\n\n').trim()
  if (text) void send({ type: 'journal.note', text, visibility: 'public' })
}

function make<Tag extends keyof HTMLElementTagNameMap>(
  tag: Tag,
  properties: Partial<HTMLElementTagNameMap[Tag]>,
  ...children: (Node | string)[]
): HTMLElementTagNameMap[Tag] {
  const element = Object.assign(document.createElement(tag), properties)
  element.append(...children)
  return element
}

const showButton = (onclick: () => unknown): HTMLElement =>
  make('button', { className: 'show', ariaLabel: 'Show', onclick })

function mentionOf(words: string, mentions: Mentions, label: (Node | string)[] = [words]): HTMLElement | undefined {
  const mention = mentions.called(words)
  if (!mention) return undefined
  const className = `inline ${mention.kind}${mention.hidden ? ' secret' : ''}`
  return make(
    'button',
    { className, title: MENTION_HINTS[mention.kind], onclick: (event) => follow(mention, event) },
    ...label,
  )
}

function liveWords(text: string, mentions: Mentions): (Node | string)[] {
  return text.split(DICE).flatMap((part, index) => {
    if (index % 2)
      return make(
        'button',
        { className: 'inline dice', title: ROLL_HINT, onclick: (event) => rollDice(part, event) },
        part,
      )
    return part.split(mentions.pattern).map((words, at) => (at % 2 && mentionOf(words, mentions)) || words)
  })
}

function addressIn(element: Element, attribute: string): string {
  const address = element.getAttribute(attribute) ?? ''
  try {
    return decodeURIComponent(address)
  } catch {
    return address
  }
}

function linkFor(link: Element, { mentions, linkTo }: Surroundings): HTMLElement {
  const [target, label] = [addressIn(link, 'href'), [...link.childNodes]]
  const onclick = linkTo(target)
  if (onclick) return make('button', { className: 'inline', onclick }, ...label)
  return mentionOf(target, mentions, label) ?? make('span', { title: target }, ...label)
}

function figureFor(image: Element, { pictures }: Surroundings): HTMLElement {
  const address = addressIn(image, 'src')
  const name = address.startsWith('data:') ? 'This picture' : (address.split(/[\\/]/).at(-1) ?? '')
  const picture = pictures.find((one) => comparable(one.name) === comparable(name))
  if (!picture) return make('span', { className: 'missing', title: `${name} is not here. Drop it on this page.` })
  return make(
    'span',
    { className: 'picture' },
    make('img', { src: `image/${picture.image}`, alt: '', title: picture.name, loading: 'lazy' }),
    showButton(() => send({ type: 'picture.show', picture: picture.id })),
  )
}

export function enliven(page: DocumentFragment, surroundings: Surroundings): DocumentFragment {
  const quotations = [...page.querySelectorAll<HTMLElement>(READ_ALOUD)].filter(
    (one) => one.localName !== 'span' && !one.parentElement?.closest(READ_ALOUD),
  )
  // A note's classes would otherwise take the screen's own styles.
  for (const element of page.querySelectorAll('[class]'))
    element.className = element.matches('.citation, .credit')
      ? 'muted small'
      : element.matches('.statblock')
        ? 'boxed'
        : ''
  // Before any of it is moved, since an image loads as soon as it is in our document.
  for (const image of page.querySelectorAll('img')) image.replaceWith(figureFor(image, surroundings))
  for (const link of page.querySelectorAll('a')) link.replaceWith(linkFor(link, surroundings))

  const walker = document.createTreeWalker(page, NodeFilter.SHOW_TEXT)
  const texts: Text[] = []
  while (walker.nextNode()) texts.push(walker.currentNode as Text)
  for (const text of texts)
    if (!text.parentElement?.closest('button, summary, h1, h2, h3, h4, h5, h6'))
      text.replaceWith(...liveWords(text.data, surroundings.mentions))

  for (const mark of page.querySelectorAll<HTMLElement>('[data-task]')) {
    const { task: value = '', state } = mark.dataset
    const ariaLabel = mark.parentElement?.textContent.trim() || 'Task'
    mark.replaceWith(make('input', { type: 'checkbox', value, defaultChecked: Boolean(state), ariaLabel }))
  }
  for (const quotation of quotations) {
    const frame = make('div', { className: 'aloud' })
    quotation.replaceWith(frame)
    frame.append(
      quotation,
      showButton(() => showWords(wordsIn(quotation))),
    )
  }
  return page
}

/** As they are drawn, but for a callout's title, which is for the GM. */
function wordsIn(quotation: HTMLElement): string {
  if (!(quotation instanceof HTMLDetailsElement)) return quotation.innerText
  quotation.open = true
  return [...quotation.querySelectorAll<HTMLElement>(':scope > :not(summary)')]
    .map((part) => part.innerText)
    .join('\n\n')
}
