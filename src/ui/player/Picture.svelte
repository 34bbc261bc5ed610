<script lang="ts">
  import type { OpenView } from '../../core/display/live-view'
  import type { ShownPicture } from '../../core/pictures/shown'
  import Stage, { MS_A_LETTER } from './Stage.svelte'

  /** It fills the middle of the display. A roll or some words land over it for a while, and stakes until they go. */
  const { view, picture }: { view: OpenView; picture: ShownPicture } = $props()

  const LANDS_FOR_MS = 8_000

  const { spotlight, stakes } = $derived(view)
  let landed = $state(false)
  $effect(() => {
    landed = spotlight !== null
    const timer = setTimeout(() => (landed = false), LANDS_FOR_MS + (spotlight?.note.length ?? 0) * MS_A_LETTER)
    return () => clearTimeout(timer)
  })
</script>

<div class="picture">
  {#key picture.image}<img src="image/{picture.image}" alt={picture.caption || 'A picture from the GM'} />{/key}
  {#if stakes || landed}<div class="over"><Stage {view} /></div>{/if}
</div>

<style>
  .picture {
    position: relative;
    flex: 1 1 0;
  }
  img,
  .over {
    position: absolute;
    width: 100%;
    height: 100%;
  }
  img {
    object-fit: contain;
  }
  .over {
    display: flex;
    flex-direction: column;
    background: #14110fd9;
  }
  :global(.upright) .picture {
    flex: 1 0 16em;
  }
</style>
