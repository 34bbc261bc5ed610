<script lang="ts">
  import { same, type Tree } from '../../../core/settings/merge-patch'
  import type { FieldSchema } from '../../../core/settings/queries'
  import NumberGroup from './NumberGroup.svelte'
  import NumberRows from './NumberRows.svelte'

  const { schema, key, standard, all }: { schema: FieldSchema; key: string; standard: unknown; all: Tree } = $props()

  const title = $derived(schema.title ?? '')
  const fields = $derived(Object.values(schema.properties ?? {}))
  const wide = $derived(schema.noun || fields.length > 5 || fields.some(({ properties, items }) => properties ?? items))
</script>

<section class={['stack snug', { across: wide }]} aria-label={title}>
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
  {#if schema.description}<p class="muted small">{schema.description}</p>{/if}
  {#if schema.noun}
    <NumberRows
      {schema}
      bind:rows={all[key] as Record<string, Tree>}
      standard={standard as Record<string, Tree>}
      {all}
    />
  {:else}
    <NumberGroup {schema} label={title} within={all} {key} {standard} {all} />
  {/if}
</section>

<style>
  .head {
    height: 1.9rem;
    border-bottom: 1px solid var(--line);
  }
</style>
