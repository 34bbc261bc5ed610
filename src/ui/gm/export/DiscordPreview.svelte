<script lang="ts">
  import Check from '~icons/lucide/check'
  import Copy from '~icons/lucide/copy'
  import { Virtualizer } from 'virtua/svelte'

  /** Discord's messages. `copied` is how far down them the GM has got. */
  const { parts, copied, copy }: { parts: string[]; copied: number; copy: (index: number) => unknown } = $props()

  let list = $state<Virtualizer<string>>()

  $effect(() => {
    if (copied > 0) list?.scrollToIndex(copied - 1)
  })
</script>

<section class="scroll grow" aria-label="Preview">
  <Virtualizer bind:this={list} data={parts} as="ol" item="li">
    {#snippet children(part, index)}
      <div class="row head">
        <h3 class="grow">Message {index + 1} of {parts.length}</h3>
        <button type="button" class="slim" aria-label="Copy message {index + 1}" onclick={() => copy(index)}>
          {#if index === copied - 1}<Check />{:else}<Copy />{/if}Copy
        </button>
      </div>
      <pre>{part}</pre>
    {/snippet}
  </Virtualizer>
</section>

<style>
  .head {
    position: sticky;
    top: 0;
    padding: 0.3rem 0.5rem 0.3rem 0.8rem;
    border-block: 1px solid var(--line);
    background: var(--surface);
  }
  pre {
    padding: 0.6rem 0.8rem 1rem;
    font: var(--source);
    white-space: pre-wrap;
  }
</style>
