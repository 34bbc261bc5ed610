<script lang="ts">
  import type { ExportRequest } from '../../../host/contract'

  /** The HTML log as a reader will see it. `length` is that of its source. */
  const { wanted, length, close }: { wanted: ExportRequest; length: number; close: () => void } = $props()

  /** A longer page would hold up the screen while it is laid out. */
  const DRAWN_UNASKED = 1_000_000

  let insisted = $state(false)
  const page = Promise.withResolvers<Window | null>()

  function loaded(event: Event): void {
    const { contentWindow } = event.currentTarget as HTMLIFrameElement
    // Keys pressed inside a frame never reach the dialog around it.
    contentWindow?.addEventListener('keydown', ({ key }) => key === 'Escape' && close())
    page.resolve(contentWindow)
  }

  export async function print(): Promise<void> {
    insisted = true
    ;(await page.promise)?.print()
  }
</script>

{#if insisted || length <= DRAWN_UNASKED}
  <iframe class="grow" title="Preview" src="log?request={encodeURIComponent(JSON.stringify(wanted))}" onload={loaded}
  ></iframe>
{:else}
  <div class="stack">
    <p class="muted">This log is too long to draw quickly. It can still be saved whole.</p>
    <button type="button" onclick={() => (insisted = true)}>Draw it anyway</button>
  </div>
{/if}

<style>
  iframe {
    width: 100%;
    min-height: 0;
    border: 0;
  }
  div {
    align-items: center;
    margin: auto;
    padding: 1rem;
  }
</style>
