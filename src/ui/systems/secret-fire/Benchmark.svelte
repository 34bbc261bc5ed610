<script lang="ts">
  import Columns from '~icons/lucide/columns-4'
  import Timer from '~icons/lucide/timer'
  import { dotted } from '../../../core/words'
  import { benchmarksOf } from '../../../systems/secret-fire/benchmark-words'
  import { drafts, type DeskView } from './draft.svelte'
  import { openMore } from './open'

  const { desk, onexamples }: { desk: DeskView; onexamples: () => void } = $props()
  const draft = $derived(drafts.onDesk)

  const benchmarks = $derived(benchmarksOf(draft.working))
</script>

<div class="row">
  <select
    class="grow clip"
    aria-label="What it does"
    bind:value={() => draft.working.benchmark, (index) => draft.choose({ benchmark: index })}
  >
    {#each benchmarks as { words }, index (index)}<option value={index}>{words}</option>{/each}
  </select>
  <button class="slim" title="How long it lasts, and what else it inflicts" onclick={openMore}>
    <Timer /><span class="clip">{dotted(desk.lasting, draft.working.inflicts)}</span>
  </button>
  <button class="slim tool" title="All four Magnitudes of this Domain, side by side (Shift Q)" onclick={onexamples}>
    <Columns />Examples
  </button>
</div>

<style>
  div {
    flex: none;
    gap: 0.35rem;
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
