<script lang="ts" generics="Item extends object">
  import ArrowUp from '~icons/lucide/arrow-up'
  import Plus from '~icons/lucide/plus'
  import Trash from '~icons/lucide/trash-2'
  import { tick, type Snippet } from 'svelte'
  import Fault from './Fault.svelte'
  import { isWithin, problemsInForm } from './problems'

  /** Parts of one kind, which can be added, moved and removed. */
  interface Props {
    items: Item[]
    path: string
    /** "a rest". */
    noun: string
    most: number
    blank: () => Item
    /** With one, all but the part being edited are folded down to this line. */
    summary?: (item: Item) => string
    /** For a list inside another's part. */
    inner?: boolean
    fields: Snippet<[item: Item, path: string, nth: number]>
  }
  let { items = $bindable(), path, noun, most, blank, summary, inner = false, fields }: Props = $props()

  const problems = problemsInForm()
  let opened = $state.raw<Item>()
  let list: HTMLElement

  async function add(): Promise<void> {
    items.push(blank())
    opened = items.at(-1)
    await tick()
    list.lastElementChild?.querySelector<HTMLElement>('input, select')?.focus()
  }

  const raise = (nth: number): unknown => items.splice(nth - 1, 0, ...items.splice(nth, 1))
</script>

<div class={['stack all', { inner }]}>
  <ul class="stack" bind:this={list}>
    {#each items as item, nth (item)}
      {const amiss = $derived(problems().some((one) => isWithin(one.path, `${path}.${nth}`)))}
      <li class="row">
        <div class="grow">
          {#if summary}
            <button
              type="button"
              class={['item', { bad: amiss }]}
              aria-expanded={opened === item}
              data-path="{path}.{nth}"
              onclick={() => (opened = opened === item ? undefined : item)}
            >
              {summary(item)}
            </button>
          {/if}
          {#if !summary || opened === item}<div class="fields">{@render fields(item, `${path}.${nth}`, nth)}</div>{/if}
        </div>
        <button
          type="button"
          class="quiet"
          aria-label="Move up"
          title="Move up"
          disabled={nth === 0}
          onclick={() => raise(nth)}
        >
          <ArrowUp />
        </button>
        <button type="button" class="quiet" aria-label="Remove" title="Remove" onclick={() => items.splice(nth, 1)}>
          <Trash />
        </button>
      </li>
    {/each}
  </ul>
  <div class="row">
    <button type="button" class="slim" data-path={path} disabled={items.length >= most} onclick={add}>
      <Plus />Add {noun}
    </button>
    <Fault {path} />
  </div>
</div>

<style>
  .all {
    flex: none;
    grid-column: 1 / -1;
  }
  .stack {
    gap: 0.35rem;
  }
  li {
    align-items: start;
    gap: 0.1rem;
    padding: 0.35rem 0.3rem 0.45rem 0.6rem;
    border: 1px solid var(--line);
    border-radius: var(--radius);
  }
  li:has(> div > [aria-expanded='false']) {
    align-items: center;
    padding: 0 0.3rem 0 0;
  }
  .inner li {
    border: 0;
    background: var(--raised);
  }
</style>
