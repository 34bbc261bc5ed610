<script lang="ts">
  import type { Attachment } from 'svelte/attachments'
  import Dialog from '../dialogs/Dialog.svelte'
  import PaperSheet from './PaperSheet.svelte'

  const { ids }: { ids: string[] } = $props()

  let pages: HTMLElement

  /** A dialog prints as one clipped page, so the printer gets a copy of the sheets that stands in the page itself. */
  const printed: Attachment = () => {
    const paper = Object.assign(document.createElement('div'), { className: 'to-print' })
    const copy = (): void => paper.replaceChildren(pages.cloneNode(true))
    document.body.append(paper)
    addEventListener('beforeprint', copy)
    return () => {
      removeEventListener('beforeprint', copy)
      paper.remove()
    }
  }
</script>

<Dialog title="Sheets to print" submit="Print" onsubmit={() => window.print()} width={54}>
  <!-- svelte-ignore a11y_no_noninteractive_tabindex -->
  <div bind:this={pages} class="stack" role="document" tabindex="0" {@attach printed}>
    {#each ids as id (id)}<PaperSheet {id} />{/each}
  </div>
</Dialog>

<style>
  :global(.to-print) {
    display: none;
  }
  @media print {
    :global(:root:has(.to-print), body:has(.to-print), .to-print, .to-print > div) {
      display: block !important;
      height: auto !important;
      overflow: visible !important;
      background: none !important;
      color-scheme: light !important;
    }
    :global(body:has(.to-print) > :not(.to-print)) {
      display: none !important;
    }
  }
</style>
