<script lang="ts">
  import { untrack } from 'svelte'
  import type { Attachment } from 'svelte/attachments'
  import type { Note } from '../../../core/notes/note'
  import { comparable } from '../../../core/words'
  import { host, send } from '../host.svelte'
  import { enliven } from './enliven'
  import { textOf } from './library'
  import type { Mentions } from './mentions'
  import { reading } from './reading.svelte'
  import { sanitized } from './sanitize'
  import './inline.css'
  import './prose.css'

  const { note, html, mentions }: { note: Note; html: string; mentions: Mentions } = $props()

  const ticks = $derived(note.ticks)

  /** A link spells a heading without its punctuation. */
  const lettersOf = (title: string): string => comparable(title).replace(/[^\p{L}\p{N}]/gu, '')

  function linkTo(target: string): (() => unknown) | undefined {
    const [path = '', ...headings] = target.split('#')
    const name = path.replace(/^.*\/|\.md$/g, '')
    const linked = path ? host.campaign.notes.find((one) => comparable(one.name) === comparable(name)) : note
    if (!linked || !target || /^\w+:\/\//.test(path)) return undefined
    return async () => {
      const { sections } = (await textOf(linked)).outline
      const wanted = lettersOf(headings.at(-1) ?? '')
      const section = sections.findIndex(({ title }) => lettersOf(title) === wanted)
      reading.turnTo(linked.id, wanted ? Math.max(0, section) : 0)
    }
  }

  const draw: Attachment<HTMLElement> = (page) => {
    const places = { mentions, pictures: host.campaign.pictures, linkTo }
    void noteNames
    page.replaceChildren(untrack(() => enliven(sanitized(html), places)))
    $effect(() => {
      for (const box of page.querySelectorAll('input')) box.checked = ticks[box.value] ?? box.defaultChecked
    })
  }
  /** A link comes alive when its note arrives. A tick changes the notes too, and must redraw nothing. */
  const noteNames = $derived(host.campaign.notes.map(({ name }) => name).join('\n'))

  async function ticked({ target }: Event): Promise<void> {
    const box = target as HTMLInputElement
    const done = box.checked
    if (!(await send({ type: 'notes.tick', note: note.id, at: Number(box.value), done }))) box.checked = !done
  }
</script>

<div class="prose" dir="auto" onchange={ticked} {@attach draw}></div>
