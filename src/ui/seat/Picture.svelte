<script lang="ts">
  import { tick } from 'svelte'
  import type { ShownPicture } from '../../core/pictures/shown'

  /** A tap fills the phone with it. `slim` makes it one line until then. */
  const { picture, slim = false }: { picture: ShownPicture; slim?: boolean } = $props()

  const MOST_ZOOM = 4
  const src = $derived(`image/${picture.image}`)
  const name = $derived(picture.caption || 'A picture from the GM')
  /** 0 while it is shut. */
  let zoom = $state(0)
  let pane = $state<HTMLElement>()

  /** Keeps the middle of the pane on the same part of the picture. */
  async function zoomTo(next: number): Promise<void> {
    if (!pane) return
    const { scrollLeft, scrollTop, clientWidth, clientHeight } = pane
    const by = next / zoom
    zoom = next
    await tick()
    pane.scrollTo(
      (scrollLeft + clientWidth / 2) * by - clientWidth / 2,
      (scrollTop + clientHeight / 2) * by - clientHeight / 2,
    )
  }
</script>

<svelte:window onkeydown={({ key }) => key === 'Escape' && (zoom = 0)} />

<button class={['thumb', { slim }]} aria-label="Enlarge: {name}" onclick={() => (zoom = 1)}>
  <img {src} alt="" loading="lazy" />
  {#if picture.caption || slim}<span class="clip small">{name}</span>{/if}
</button>
{#if zoom > 0}
  <div class="zoomed" role="dialog" aria-label={name}>
    <!-- svelte-ignore a11y_no_noninteractive_tabindex (the keys scroll it) -->
    <div class="pane" tabindex="0" bind:this={pane}>
      <img {src} alt={name} style:width="{zoom * 100}%" style:height="{zoom * 100}%" />
    </div>
    <div class="row">
      <button class="grow" disabled={zoom === 1} onclick={() => zoomTo(zoom / 2)}>Zoom out</button>
      <button class="grow" disabled={zoom === MOST_ZOOM} onclick={() => zoomTo(zoom * 2)}>Zoom in</button>
      <button class="grow primary" onclick={() => (zoom = 0)} {@attach (button) => button.focus()}>Close</button>
    </div>
  </div>
{/if}

<style>
  img {
    display: block;
    object-fit: contain;
  }
  .thumb {
    display: flex;
    flex: none;
    flex-direction: column;
    align-items: stretch;
    width: 100%;
    padding: 0.3rem;
  }
  .thumb img {
    width: 100%;
    height: var(--picture-height, 14rem);
  }
  .slim {
    flex-direction: row;
    align-items: center;
    justify-content: flex-start;
    border-width: 0;
    border-radius: 0;
  }
  .slim img {
    width: 3.5rem;
    height: 2.2rem;
  }
  .zoomed {
    display: flex;
    position: fixed;
    z-index: 5;
    top: 0;
    left: 0;
    flex-direction: column;
    width: 100%;
    height: var(--screen-height);
    background: var(--ground);
  }
  .pane {
    position: relative;
    flex: 1;
    overflow: auto;
  }
  .pane img {
    position: absolute;
  }
  .row {
    padding: 0.6rem;
  }
</style>
