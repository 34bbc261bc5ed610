<script lang="ts" generics="Item">
  import Plus from '~icons/lucide/plus'
  import X from '~icons/lucide/x'
  import { tick, type Snippet } from 'svelte'

  interface Props {
    title: string
    /** What one of them is called. */
    one: string
    items: Item[]
    blank?: () => Item
    row: Snippet<[index: number]>
    tools?: Snippet
  }

  let { title, one, items = $bindable(), blank, row, tools }: Props = $props()

  let section: HTMLElement

  async function add(item: Item): Promise<void> {
    items.push(item)
    await tick()
    section.querySelector<HTMLElement>('li:last-child :is(input, textarea)')?.focus()
  }
</script>

<section class="stack" aria-label={title} bind:this={section}>
  <div class="row">
    <h3 class="grow">{title}</h3>
    {@render tools?.()}
    {#if blank}<button type="button" class="slim small" onclick={() => add(blank())}><Plus />{one}</button>{/if}
  </div>
  {#if items.length > 0}
    <ul class="stack">
      {#each items as item, index (item)}
        <li class="row">
          <div class="fields grow">{@render row(index)}</div>
          <button
            type="button"
            class="quiet"
            aria-label="Remove {one.toLowerCase()} {index + 1}"
            onclick={() => items.splice(index, 1)}
          >
            <X />
          </button>
        </li>
      {/each}
    </ul>
  {/if}
</section>

<style>
  section,
  ul {
    gap: 0.35rem;
  }

  li {
    align-items: start;
    padding: 0.4rem 0.3rem 0.55rem 0.6rem;
    border-radius: var(--radius);
    background: var(--raised);
  }

  .fields {
    grid-template-columns: repeat(auto-fill, minmax(6.6rem, 1fr));
  }
</style>
