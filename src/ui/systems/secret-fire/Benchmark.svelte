<script lang="ts">
  import Timer from '@lucide/svelte/icons/timer'
  import type { Benchmark } from '../../../systems/secret-fire/benchmarks'
  import { draft, type DeskView } from './draft.svelte'
  import { openMore } from './open'

  const { desk, benchmarks }: { desk: DeskView; benchmarks: Benchmark[] } = $props()
</script>

<div class="row">
  <select
    class="grow clip"
    aria-label="What it does"
    bind:value={
      () => draft.working.benchmark, (index) => draft.takeBenchmark(index, benchmarks[index]?.resisted ?? false)
    }
  >
    {#each benchmarks as { words }, index (index)}<option value={index}>{words}</option>{/each}
  </select>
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
