<script lang="ts">
  import { same, type Tree } from '../../../core/settings/merge-patch'
  import type { FieldSchema } from '../../../core/settings/queries'
  import Rows from './Rows.svelte'
  import Values from './Values.svelte'

  const { drawn, key, standard, all }: { drawn: FieldSchema; key: string; standard: unknown; all: Tree } = $props()

  const title = $derived(drawn.title ?? '')
  const fields = $derived(Object.values(drawn.properties ?? {}))
  const wide = $derived(drawn.noun || fields.length > 5 || fields.some(({ properties, items }) => properties ?? items))
</script>

<section class={['stack', { wide }]} aria-label={title}>
  <div class="row head">
    <h3 class="grow">{title}</h3>
    {#if !same(all[key], standard)}
      <button
        type="button"
        class="quiet slim"
        aria-label="Reset the table: {title}"
        onclick={() => (all[key] = structuredClone(standard))}
      >
        Reset the table
      </button>
    {/if}
  </div>
  {#if drawn.description}<p class="muted small">{drawn.description}</p>{/if}
  {#if drawn.noun}
    <Rows {drawn} bind:rows={all[key] as Record<string, Tree>} standard={standard as Record<string, Tree>} {all} />
  {:else}
    <Values {drawn} label={title} within={all} {key} {standard} {all} />
  {/if}
</section>

<style>
  section {
    gap: 0.3rem;
  }
  .wide {
    grid-column: 1 / -1;
  }
  .head {
    height: 1.9rem;
    border-bottom: 1px solid var(--line);
  }
</style>
