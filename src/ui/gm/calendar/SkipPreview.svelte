<script lang="ts">
  import { quoted } from '../../../core/words'
  import Words from '../../widgets/Words.svelte'
  import type { DoneBy } from '../host.svelte'

  const { done }: { done: DoneBy<'clock.skip'> } = $props()

  const { result, told } = $derived(done)
</script>

{#if result.range}
  <p class="serif arrival">{result.range}</p>
  <p class="muted">The dice fall when you skip, and go in your journal.</p>
{:else}
  <p>
    <span class="serif arrival"><Words text={result.arrival} /></span> <span class="muted">after {result.length}</span>
  </p>
  {#if result.stopped}
    <p class="secret">Stops early, for {quoted(result.stopped.title)}. The players are not told why.</p>
  {/if}
  {#each told.flatMap(({ type, details }) => (type === 'downtime' ? details : [])) as returns, index (returns)}
    <p class={index === 0 ? 'good' : 'secret'}><Words text={returns} /></p>
  {/each}
  <ul>
    {#each told as line (line.id)}
      {const secret = $derived(line.visibility !== 'public')}
      {#if line.type === 'events'}
        {#each line.details as passed, index (index)}<li class={{ secret }}><Words text={passed} /></li>{/each}
      {:else if line.kind !== 'time'}
        <li class={{ secret }}><span class="muted">{line.when}</span>&ensp;<Words text={line.story} /></li>
      {/if}
    {/each}
  </ul>
{/if}

<style>
  .arrival {
    color: var(--fire);
    margin-right: 0.4rem;
    font-size: var(--arrival, 1.5rem);
  }
  li {
    padding-block: 0.1rem;
  }
</style>
