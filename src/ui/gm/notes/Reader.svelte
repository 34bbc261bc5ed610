<script lang="ts">
  import ArrowRight from '~icons/lucide/arrow-right'
  import MapPin from '~icons/lucide/map-pin'
  import type { Attachment } from 'svelte/attachments'
  import type { Note } from '../../../core/notes/note'
  import { LIMITS } from '../../../core/words'
  import { notify } from '../dialogs/notices.svelte'
  import { previewAs } from '../drop/previews'
  import { host, send } from '../host.svelte'
  import { showWords } from './enliven'
  import { textOf, type NoteText } from './library'
  import { pageAt } from './markdown'
  import { liveMentions } from './live-mentions.svelte'
  import Page from './Page.svelte'
  import PageFoes from './PageFoes.svelte'
  import { editNote, reading } from './reading.svelte'

  /** The outline and the page. Both are cells of `NotesDesk`'s grid. */
  const { note }: { note: Note } = $props()

  const mentions = liveMentions()
  let loaded = $state.raw<{ body: string; text: NoteText }>()
  $effect(() => {
    const { body } = note
    textOf(note).then(
      (text) => body === note.body && loaded?.body !== body && (loaded = { body, text }),
      (fault: Error) => notify(fault.message, 'refusal'),
    )
  })

  const text = $derived(loaded?.body === note.body ? loaded.text : undefined)
  const sections = $derived(text?.outline.sections ?? [])
  const current = $derived(Math.min(reading.section, sections.length - 1))
  const page = $derived(text && pageAt(text.outline, current))
  const topLevel = $derived(sections.reduce((top, { title, level }) => (title ? Math.min(top, level) : top), 6))
  const titleAt = (index: number): string => sections[index]?.title || note.name
  const scene = $derived(host.campaign.clock.scene)

  let article = $state<HTMLElement>()
  let hasSelection = $state(false)

  function selected(): void {
    const selection = getSelection()
    const within = [selection?.anchorNode, selection?.focusNode].every((node) => article?.contains(node ?? null))
    hasSelection = within && !selection?.isCollapsed
  }

  function moved(event: KeyboardEvent): void {
    const step = { ArrowDown: 1, ArrowUp: -1 }[event.key]
    if (!step || !sections[current + step]) return
    event.preventDefault()
    reading.turnTo(note.id, current + step)
  }

  const keepInSight: Attachment<HTMLElement> = (button) => {
    button.scrollIntoView({ block: 'nearest' })
    if (button.closest('ul')?.contains(document.activeElement)) button.focus()
  }
</script>

<svelte:document onselectionchange={selected} />

<nav class="scroll" aria-label="Outline">
  <ul>
    {#each sections as { title, level }, index (index)}
      <li style:padding-inline-start="{title ? Math.min(level - topLevel, 3) * 0.7 : 0}rem">
        <button
          class="item"
          tabindex={index === current ? 0 : -1}
          aria-current={index === current}
          onclick={() => reading.turnTo(note.id, index)}
          onkeydown={moved}
          {@attach index === current && keepInSight}
        >
          <span class="grow">{titleAt(index)}</span>
          {#if scene === titleAt(index)}<MapPin />{/if}
        </button>
      </li>
    {/each}
  </ul>
</nav>

<div class="page">
  {#if text && page}
    {const title = $derived(titleAt(current))}
    <div class="row">
      <h2 class="grow clip" dir="auto">{title}</h2>
      {#if hasSelection}
        <button class="primary" onclick={() => showWords(String(getSelection()))}>Show the selection</button>
      {:else if scene !== title}
        <button
          title="The players see its name"
          onclick={() => send({ type: 'scene.name', name: title.slice(0, LIMITS.name) })}
        >
          Make it the scene
        </button>
      {/if}
      <button
        class="quiet"
        title="Import foes, spells or tables from these notes"
        onclick={() => previewAs('foes', [{ text: text.text }])}
      >
        Read as…
      </button>
      <button onclick={() => editNote(note, text.text, sections[current]?.title)}>Edit</button>
    </div>
    {#key `${note.id} ${current}`}
      <!-- svelte-ignore a11y_no_noninteractive_tabindex (the keys scroll it) -->
      <section class="scroll" aria-label="Text of the notes" tabindex="0">
        <PageFoes
          text={sections
            .slice(current, page.next)
            .map(({ source }) => source)
            .join('')}
        />
        <div bind:this={article}><Page {note} html={page.html} mentions={mentions.value} /></div>
        {#if page.next < sections.length}
          <button class="quiet next" onclick={() => reading.turnTo(note.id, page.next)}>
            <span class="clip">Next: {titleAt(page.next)}</span><ArrowRight />
          </button>
        {/if}
      </section>
    {/key}
  {/if}
</div>

<style>
  nav {
    grid-area: outline;
  }
  nav button {
    outline-offset: -2px;
  }
  .page {
    display: flex;
    flex-direction: column;
    grid-area: page;
    gap: 0.3rem;
    min-height: 0;
  }
  section {
    padding: 0 0.4rem 0.4rem 0;
  }
  .next {
    max-width: 100%;
    margin-top: 0.8rem;
  }
</style>
