<script lang="ts" generics="Item extends object">
  import Down from '~icons/lucide/chevron-down'
  import Up from '~icons/lucide/chevron-up'
  import Plus from '~icons/lucide/plus'
  import X from '~icons/lucide/x'
  import { tick, type Snippet } from 'svelte'

  /** A list to edit, with a row of fields for each item. */
  interface Props {
    title: string
    /** "a month". */
    one: string
    items: Item[]
    /** Without it, none can be added. */
    blank: (() => Item) | undefined
    least?: number
    most?: number
    ordered?: boolean
    children: Snippet<[Item]>
    /** Beside the button that adds. */
    tools?: Snippet
  }
  let { title, one, items = $bindable(), blank, least = 0, most = 100, ordered, children, tools }: Props = $props()

  let list: HTMLElement

  async function add(item: Item): Promise<void> {
    items.push(item)
    await tick()
    list.lastElementChild?.querySelector<HTMLElement>('input, textarea')?.focus()
  }

  async function move(from: number, by: number): Promise<void> {
    const held = document.activeElement as HTMLElement
    items.splice(Math.max(0, from + by), 0, ...items.splice(from, 1))
    await tick()
    held.focus()
  }
</script>

<section class="row wrap snug" aria-label={title}>
  <h3 class="grow">{title}</h3>
  <ol class="stack snug" bind:this={list}>
    {#each items as item, index (item)}
      {const called = $derived(('name' in item && item.name) || `row ${index + 1}`)}
      <li class="row snug">
        <div class="fields grow">{@render children(item)}</div>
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
          onclick={() => items.splice(index, 1)}
        >
          <X />
        </button>
      </li>
    {/each}
  </ol>
  {@render tools?.()}
  {#if blank}
    <button type="button" class="slim small" disabled={items.length >= most} onclick={() => add(blank())}>
      <Plus />Add {one}
    </button>
  {/if}
</section>

<style>
  section {
    justify-content: end;
  }
  /* With no rows, the title and the buttons share a line. */
  ol:has(li) {
    width: 100%;
  }
  li {
    align-items: start;
    padding: 0.4rem 0.3rem 0.55rem 0.6rem;
    border-radius: var(--radius);
    background: var(--raised);
  }
  .fields {
    grid-template-columns: repeat(auto-fill, minmax(7rem, 1fr));
  }
</style>
