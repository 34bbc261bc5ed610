<script lang="ts">
  import { screenOf } from '../games.svelte'

  /** What these games make of a row's words. */
  const { systems }: { systems: (string | null)[] } = $props()
</script>

{#each new Set(systems) as system (system)}
  {const hint = $derived(screenOf(system)?.tableHint)}
  {#if hint}<p class="muted small">{hint}</p>{/if}
{/each}
