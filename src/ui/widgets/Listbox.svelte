<script lang="ts" generics="Item">
  import type { Snippet } from 'svelte'

  /** The options of a combobox, which keeps the focus. The nth has the id `{id}-{nth}`. */
  interface Props {
    id: string
    label: string
    items: Item[]
    /** The place that the arrow keys have reached. */
    active: number
    onpick: (item: Item) => void
    children: Snippet<[item: Item, nth: number]>
  }
  const { id, label, items, active, onpick, children }: Props = $props()
</script>

<div {id} class="scroll" role="listbox" aria-label={label} tabindex="-1" hidden={items.length === 0}>
  {#each items as item, nth (nth)}
    <button
      id="{id}-{nth}"
      type="button"
      class="item"
      role="option"
      tabindex="-1"
      aria-selected={nth === active}
      aria-current={nth === active}
      onmousedown={(event) => event.preventDefault()}
      onclick={() => onpick(item)}
      {@attach (option) => void (nth === active && option.scrollIntoView({ block: 'nearest' }))}
    >
      {@render children(item, nth)}
    </button>
  {/each}
</div>
