<script lang="ts">
  import Undo from '~icons/lucide/undo-2'
  import { same, type Tree } from '../../../core/settings/merge-patch'
  import type { FieldSchema } from '../../../core/settings/queries'
  import SchemaInput from './SchemaInput.svelte'

  interface Props {
    schema: FieldSchema
    label: string
    value: unknown
    standard: unknown
    all: Tree
  }
  let { schema, label, value = $bindable(), standard, all }: Props = $props()

  const changed = $derived(standard !== undefined && !same(value, standard))
  const rows = $derived(schema.from ? (all[schema.from] as Record<string, { name: string }>) : {})
  const picked = $derived(value as string[])

  function pick(id: string): void {
    const now = picked.includes(id) ? picked.filter((one) => one !== id) : [...picked, id]
    value = same(now.toSorted(), (standard as string[] | undefined)?.toSorted()) ? structuredClone(standard) : now
  }
</script>

<div class={['value', { changed, grow: schema.from }]} title={schema.description}>
  <div class="row small caption">
    <span class="whole">{schema.title}</span>
    {#if changed}
      <button
        type="button"
        class="quiet"
        aria-label="Reset {label}"
        title={typeof standard === 'object' ? 'Reset' : `Reset to ${String(standard)}`}
        onclick={() => (value = structuredClone(standard))}
      >
        <Undo />{typeof standard === 'number' ? standard : ''}
      </button>
    {/if}
  </div>
  {#if schema.from}
    <div class="row wrap picks" role="group" aria-label={label}>
      {#each Object.entries(rows) as [id, { name }] (id)}
        <button type="button" class="slim" aria-pressed={picked.includes(id)} onclick={() => pick(id)}>
          <span class="clip">{name}</span>
        </button>
      {/each}
    </div>
  {:else}
    <SchemaInput {schema} aria-label={label} bind:value />
  {/if}
</div>

<style>
  .caption {
    gap: 0.15rem;
    height: 24px;
    color: var(--muted);
  }
  .caption button {
    gap: 0.1rem;
    min-height: 24px;
    padding: 0 0.2rem;
    color: inherit;
  }
  .changed .caption {
    color: var(--moon);
  }
  .changed :global(:is(input, select)) {
    border-color: var(--moon);
    font-weight: 600;
  }
  .value :global([type='number']) {
    width: 100%;
    min-width: 0;
  }
  .value:has(:global([type='number'])) {
    width: min-content;
    min-width: 4.4rem;
  }
  .value :global([type='text']) {
    width: 8rem;
  }
  .picks {
    gap: 0.2rem;
  }
  .picks button {
    max-width: 8rem;
  }
</style>
