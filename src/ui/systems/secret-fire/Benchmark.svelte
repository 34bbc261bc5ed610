<script lang="ts">
  import Columns from '~icons/lucide/columns-4'
  import Timer from '~icons/lucide/timer'
  import { BENCHMARKS } from '../../../systems/secret-fire/benchmark-words'
  import { draft, type DeskView } from './draft.svelte'
  import { openMore } from './open'

  const { desk, onexamples }: { desk: DeskView; onexamples: () => void } = $props()

  const benchmarks = $derived(BENCHMARKS[draft.working.domain][draft.working.magnitude])
</script>

<div class="row">
  <select
    class="grow clip"
    aria-label="What it does"
    bind:value={() => draft.working.benchmark, (index) => draft.choose({ benchmark: index })}
  >
    {#each benchmarks as { words }, index (index)}<option value={index}>{words}</option>{/each}
  </select>
  <button class="slim" title="All four Magnitudes of this Domain, side by side (Z)" onclick={onexamples}>
    <Columns />Examples
  </button>
  <button class="slim" title="How long it lasts" onclick={openMore}>
    <Timer /><span class="clip">{desk.lasting}</span>
  </button>
</div>
{#if draft.working.targets.length === 0}<p class="muted small clip">{desk.time}</p>{/if}

<style>
  div,
  p {
    flex: none;
    gap: 0.35rem;
  }
  p {
    line-height: max(24px, 1.75rem);
  }
  select {
    min-height: max(24px, 1.75rem);
    padding-inline: 0.3em;
    border-color: var(--line);
    background: var(--surface);
  }
  button {
    max-width: 45%;
  }
</style>
