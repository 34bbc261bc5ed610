<script lang="ts" generics="Item extends object">
  import ArrowUp from '~icons/lucide/arrow-up'
  import Plus from '~icons/lucide/plus'
  import Trash from '~icons/lucide/trash-2'
  import { tick, type Snippet } from 'svelte'
  import { isWithin, problemsInForm } from './context'
  import FieldProblem from './FieldProblem.svelte'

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
    /** For parts of one field, which stand side by side. */
    narrow?: boolean
    onopen?: (item: Item) => void
    fields: Snippet<[item: Item, path: string, nth: number]>
  }
  let {
    items = $bindable(),
    path,
    noun,
    most,
    blank,
    summary,
    inner = false,
    narrow = false,
    onopen,
    fields,
  }: Props = $props()

  const problems = problemsInForm()
  let opened = $state.raw<Item>()
  let list: HTMLElement
  let adder: HTMLElement

  function unfold(item: Item | undefined): void {
    opened = item
    if (item) onopen?.(item)
  }

  async function add(): Promise<void> {
    items.push(blank())
    unfold(items.at(-1))
    await tick()
    list.lastElementChild?.querySelector<HTMLElement>('input:not([type=number]), select')?.focus()
  }

  /** The button that was pressed has moved or gone, and the keys must not be left with nothing. */
  async function focusOn(nth: number, selector: string): Promise<void> {
    await tick()
    const part = list.children[nth]
    ;(part?.querySelector<HTMLElement>(selector) ?? part?.querySelector<HTMLElement>('input, button') ?? adder).focus()
  }

  function raise(nth: number): void {
    items.splice(nth - 1, 0, ...items.splice(nth, 1))
    void focusOn(nth - 1, ':scope > button:first-of-type:enabled')
  }

  function remove(nth: number): void {
    items.splice(nth, 1)
    void focusOn(nth, ':scope > button:last-of-type')
  }
</script>

<div class={['stack snug across', { inner }]}>
  <ul class={['stack snug', { narrow }]} bind:this={list}>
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
              onclick={() => unfold(opened === item ? undefined : item)}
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
        <button type="button" class="quiet" aria-label="Remove" title="Remove" onclick={() => remove(nth)}>
          <Trash />
        </button>
      </li>
    {/each}
  </ul>
  <div class="row">
    <button bind:this={adder} type="button" class="slim" data-path={path} disabled={items.length >= most} onclick={add}>
      <Plus />Add {noun}
    </button>
    <FieldProblem {path} />
  </div>
</div>

<style>
  .narrow {
    display: grid;
    grid-template-columns: repeat(auto-fill, minmax(13.5rem, 1fr));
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
