<script lang="ts">
  import type { Tree } from '../../../core/game/merge-patch'
  import type { Drawn } from '../../../core/views/house-numbers'
  import Value from './Value.svelte'
  import Values from './Values.svelte'

  /** A table's fields side by side, and any table within it on a line of its own. */
  interface Props {
    drawn: Drawn
    /** The whole way to it, for a screen reader. */
    label: string
    value: unknown
    /** Undefined in a row that the GM added. */
    standard: unknown
    all: Tree
  }
  let { drawn, label, value = $bindable(), standard, all }: Props = $props()

  /** A list of numbers is a table whose fields are its places. */
  const fields = $derived<[string, Drawn][] | null>(
    drawn.properties
      ? Object.entries(drawn.properties)
      : Array.isArray(value) && !drawn.from
        ? value.map((_, place) => [String(place), { ...drawn.items, title: String(place + 1) }])
        : null,
  )
  const held = $derived(value as Tree)
</script>

{#if fields}
  <div class="row wrap grow values">
    {#each fields as [key, field] (key)}
      {const nested = $derived(Boolean(field.properties ?? (field.items && !field.from)))}
      <div class={['row', { nested, grow: field.from }]}>
        {#if nested}<span class="name">{field.title ?? key}</span>{/if}
        <Values
          drawn={field}
          label="{label}: {field.title ?? key}"
          bind:value={held[key]}
          standard={(standard as Tree | undefined)?.[key]}
          {all}
        />
      </div>
    {/each}
  </div>
{:else}
  <Value {drawn} {label} bind:value {standard} {all} />
{/if}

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
