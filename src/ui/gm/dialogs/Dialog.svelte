<script lang="ts">
  import Eraser from '~icons/lucide/eraser'
  import X from '~icons/lucide/x'
  import { getContext, onMount, type Snippet } from 'svelte'
  import Words from '../../widgets/Words.svelte'
  import { keepFocusIn, returnFocus } from '../input/keep-focus'
  import { committing, filled } from '../input/type-ahead'
  import Notices from './Notices.svelte'
  import { Overlay, overlays, seatsFooter, type Region } from './overlays.svelte'

  interface Props {
    title: string
    place?: Region
    /** In rem, for a dialog in the center. With a height, it keeps its size whatever it holds. */
    width?: number
    height?: number
    /** Run on Enter or `submit`. A truthy result, as from `send`, closes the dialog and discards its drafts. */
    onsubmit?: () => unknown
    submit?: string
    /** Beside the title. */
    tools?: Snippet
    footer?: Snippet
    children: Snippet
  }
  const { title, place = 'center', width = 32, height, onsubmit, submit, tools, footer, children }: Props = $props()

  const overlay = getContext<Overlay>(Overlay)
  const opener = document.activeElement as HTMLElement | null
  let dialog: HTMLDialogElement

  onMount(() => {
    if (place !== 'center') overlays.at(place)?.close()
    overlay.place = place
    const letGo = keepFocusIn(dialog)
    if (place === 'center') dialog.showModal()
    else dialog.show()
    const first = ['[data-first]', '.body :is(input, select, textarea)', '.primary', '.body button']
    const wanted = first.map((selector) => dialog.querySelector<HTMLElement>(selector)).find(Boolean)
    wanted?.focus()
    if (wanted instanceof HTMLInputElement) wanted.select()
    return () => {
      letGo()
      // Returns the focus once the page behind is no longer inert, unless something else has taken it.
      queueMicrotask(() => {
        if (document.activeElement === document.body) opener?.focus()
        returnFocus()
      })
    }
  })

  const commit = committing(async () => {
    await filled()
    if (await onsubmit?.()) overlay.finish()
  })

  function submitted(event: SubmitEvent): void {
    event.preventDefault()
    void commit()
  }

  function escaped(event: KeyboardEvent): void {
    if (event.key !== 'Escape') return
    event.preventDefault()
    event.stopPropagation()
    overlay.close()
  }
</script>

<dialog
  bind:this={dialog}
  class={place}
  style:--width="{width}rem"
  style:height={height && `${height}rem`}
  style:margin-bottom={place === 'side' && seatsFooter.height ? `calc(${seatsFooter.height}px + 0.7rem)` : null}
  aria-label={title}
  onclose={overlay.close}
  onkeydown={escaped}
>
  <form onsubmit={submitted}>
    <div class="row head">
      <h2 class="clip"><Words text={title} /></h2>
      {#if [...overlay.forms].some(({ changed }) => changed)}
        <button
          type="button"
          class="quiet slim small whole"
          aria-label="Discard the draft"
          title="Discard the draft"
          onclick={overlay.discard}
        >
          <Eraser />{[...overlay.forms].some(({ resumed }) => resumed) ? 'Draft' : ''}
        </button>
      {/if}
      <div class="row grow tools">{@render tools?.()}</div>
      {#if submit && place === 'desk'}<button class="primary">{submit}</button>{/if}
      <button type="button" class="quiet" aria-label="Close" title="Close (Esc)" onclick={overlay.close}><X /></button>
    </div>
    <div class="body stack scroll">{@render children()}</div>
    {#if footer || (submit && place !== 'desk')}
      <div class={['row wrap foot', { last: height || place === 'side' }]}>
        {@render footer?.()}
        {#if submit && place !== 'desk'}<button class="primary submit">{submit}</button>{/if}
      </div>
    {/if}
    <Notices within={overlay} />
  </form>
</dialog>

<style>
  dialog {
    padding: 0;
    border: 1px solid var(--edge);
    border-radius: 0.85rem;
    background: var(--surface);
    color: inherit;
    outline: 0;
  }
  dialog[open] {
    display: flex;
  }
  .center {
    width: var(--width);
    max-width: calc(100vw - 2rem);
    max-height: 88vh;
    margin: 6vh auto auto;
    box-shadow: 0 1rem 3rem #0007;
  }
  .center::backdrop {
    background: #0007;
  }
  .desk,
  .side {
    position: relative;
    z-index: 2;
    width: auto;
    height: auto;
    min-height: 0;
  }
  .desk {
    grid-area: desk;
    margin: 0 0.7rem 0.7rem;
  }
  .side {
    grid-area: side;
    border-width: 0 0 0 1px;
    border-radius: 0;
  }
  form {
    display: flex;
    flex: 1;
    flex-direction: column;
  }
  .head,
  .foot {
    padding: 0.65rem 0.9rem;
  }
  .head {
    padding-bottom: 0.3rem;
  }
  .tools {
    flex: 1 0 auto;
    justify-content: end;
  }
  .body {
    flex: 1 1 auto;
    padding: 0.3rem 0.9rem 0.8rem;
    overflow-wrap: anywhere;
  }
  .foot {
    border-top: 1px solid var(--line);
  }
  /* A notice leaves the buttons where they are: a dialog grows below them, or else gives up room above them. */
  .last {
    order: 1;
  }
  .submit {
    margin-left: auto;
  }
</style>
