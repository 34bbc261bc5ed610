<script lang="ts" generics="Item">
  import type { Snippet } from 'svelte'
  import { matching } from '../matching'

  /** A short list as it is, or a long one as the first few that match what is typed. */
  interface Props {
    label: string
    items: readonly Item[]
    textsOf: (item: Item) => [name: string, more: string]
    /** Those that stay in sight until something is typed. */
    keeps?: (item: Item) => boolean
    /** The best match has changed. */
    onfound?: (item: Item) => void
    onkeydown?: (event: KeyboardEvent) => void
    children: Snippet<[shown: readonly Item[]]>
  }
  const { label, items, textsOf, keeps, onfound, onkeydown, children }: Props = $props()

  const [FEW, MOST_SHOWN] = [12, 40]

  let sought = $state('')
  let box = $state<HTMLInputElement>()

  const found = $derived(sought.trim() && items.length > FEW ? matching(items, sought, textsOf) : items)
  const shown = $derived(found.filter((item, nth) => nth < MOST_SHOWN || (found === items && keeps?.(item))))

  export const inSight = (): readonly Item[] => shown
  export const focus = (): void => (box?.focus(), box?.select())

  function typed(text: string): void {
    sought = text
    if (text.trim() && found[0]) onfound?.(found[0])
  }
</script>

{#if items.length > FEW}
  <input
    bind:this={box}
    bind:value={() => sought, typed}
    type="search"
    aria-label={label}
    placeholder={label}
    autocomplete="off"
    onkeydown={(event) => (event.key === 'Enter' && event.preventDefault(), shown.length > 0 && onkeydown?.(event))}
  />
{/if}
{@render children(shown)}
{#if found.length > shown.length}
  <p class="muted small">{found.length - shown.length} more: type to find them.</p>
{:else if items.length > 0 && found.length === 0}
  <p class="muted small">Nothing matches.</p>
{/if}

<style>
  input {
    flex: none;
    width: 100%;
    margin-bottom: 0.25rem;
  }
</style>
