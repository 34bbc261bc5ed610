<script lang="ts">
  import type { Tree } from '../../../core/settings/merge-patch'
  import type { FieldSchema } from '../../../core/settings/queries'
  import NumberCell from './NumberCell.svelte'

  /** A table's fields side by side, and any table within it on a line of its own. */
  interface Props {
    schema: FieldSchema
    /** Its full path in words, for a screen reader. */
    label: string
    /** What holds its value, and under which key. */
    within: Tree
    key: string
    /** Undefined in a row that the GM added. */
    standard: unknown
    all: Tree
  }
  const { all, ...top }: Props = $props()

  /** A list of numbers is drawn as a table, with a field for each index. Null for a single value. */
  function fieldsOf({ properties, items, from }: FieldSchema, value: unknown): [string, FieldSchema][] | null {
    if (properties) return Object.entries(properties)
    if (from || !Array.isArray(value)) return null
    return value.map((_, place) => [String(place), { ...items, title: String(place + 1) }])
  }
</script>

{#snippet part({ schema, label, within, key, standard }: Omit<Props, 'all'>)}
  {const held = $derived(within[key] as Tree)}
  {const fields = $derived(fieldsOf(schema, held))}
  {#if fields}
    <div class="row wrap grow values">
      {#each fields as [name, field] (name)}
        {const nested = $derived(Boolean(fieldsOf(field, held[name])))}
        <div class={['row', { nested, grow: field.from }]}>
          {#if nested}<span class="name">{field.title ?? name}</span>{/if}
          {@render part({
            schema: field,
            label: `${label}: ${field.title ?? name}`,
            within: held,
            key: name,
            standard: (standard as Tree | undefined)?.[name],
          })}
        </div>
      {/each}
    </div>
  {:else}
    <NumberCell {schema} {label} bind:value={() => within[key], (value) => (within[key] = value)} {standard} {all} />
  {/if}
{/snippet}

{@render part(top)}

<style>
  .values {
    flex-basis: auto;
    align-items: start;
    gap: 0.3rem 0.5rem;
  }
  .grow:not(.values) {
    flex-basis: 12rem;
  }
  .nested {
    width: 100%;
    align-items: end;
  }
  .name {
    flex: none;
    width: 8rem;
    padding-bottom: 0.35rem;
  }
</style>
