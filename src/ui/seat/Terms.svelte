<script lang="ts">
  import type { SeenTerms } from '../../core/seats/proposing'
  import { listed } from '../../core/words'
  import Words from '../widgets/Words.svelte'

  const { terms }: { terms: SeenTerms } = $props()
</script>

<h2><Words text={terms.title} /></h2>
{#if terms.at.length > 0}<p><Words text="At {listed(terms.at)}" /></p>{/if}
{#if terms.price}<p><b>{terms.price}</b></p>{/if}
{#if terms.odds}<p><b>{terms.odds}</b></p>{/if}
{#each [...terms.lines, ...terms.sums] as line, index (index)}<p class="muted small"><Words text={line} /></p>{/each}
{#each terms.doubts as doubt (doubt)}<p class="bad small">{doubt}</p>{/each}

<style>
  b {
    color: var(--fire);
  }
</style>
