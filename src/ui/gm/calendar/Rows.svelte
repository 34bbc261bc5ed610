<script lang="ts" generics="Item extends object">
  import Down from '~icons/lucide/chevron-down'
  import Up from '~icons/lucide/chevron-up'
  import Plus from '~icons/lucide/plus'
  import Trash from '~icons/lucide/trash-2'
  import { tick, type Snippet } from 'svelte'

  /** A list to edit, with a row of fields for each item. */
  interface Props {
    items: Item[]
    /** "month". */
    what: string
    make: () => Item
    least?: number
    most: number
    ordered?: boolean
    row: Snippet<[Item]>
  }
  let { items = $bindable(), what, make, least = 0, most, ordered = false, row }: Props = $props()

  let list: HTMLElement

  async function add(): Promise<void> {
    items = [...items, make()]
    await tick()
    list.lastElementChild?.querySelector('input')?.focus()
  }

  async function move(from: number, by: number): Promise<void> {
    const held = document.activeElement as HTMLElement
    const to = Math.max(0, from + by)
    items = items.toSpliced(from, 1).toSpliced(to, 0, ...items.slice(from, from + 1))
    await tick()
    held.focus()
  }
</script>

<ol bind:this={list}>
  {#each items as item, index (item)}
    {const called = $derived(('name' in item && item.name) || `this ${what}`)}
    <li class="row">
      <div class="fields grow">{@render row(item)}</div>
      {#if ordered}
        <button type="button" class="quiet" aria-label="Move {called} earlier" onclick={() => move(index, -1)}>
          <Up />
        </button>
        <button type="button" class="quiet" aria-label="Move {called} later" onclick={() => move(index, 1)}>
          <Down />
        </button>
      {/if}
      <button
        type="button"
        class="quiet"
        aria-label="Remove {called}"
        disabled={items.length <= least}
        onclick={() => (items = items.toSpliced(index, 1))}
      >
        <Trash />
      </button>
    </li>
  {/each}
</ol>
<div>
  <button type="button" class="slim" data-repeats disabled={items.length >= most} onclick={add}>
    <Plus />Add {what === 'era' ? 'an' : 'a'}
    {what}
  </button>
</div>

<style>
  li {
    align-items: start;
    gap: 0.15rem;
    padding-block: 0.4rem 0.55rem;
    border-bottom: 1px solid var(--line);
  }
  li > button {
    margin-top: 1.45rem;
  }
  .fields {
    grid-template-columns: repeat(auto-fill, minmax(7.6rem, 1fr));
    margin-right: 0.4rem;
  }
</style>
