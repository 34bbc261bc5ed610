<script lang="ts">
  import X from '~icons/lucide/x'
  import { TOOK } from '../../../core/words'
  import { people } from '../people/people.svelte'
  import type { DeskTarget } from './targets'

  /** Each target, with how much of the spell they take. */
  let {
    targets = $bindable(),
    removable,
    mobs,
  }: { targets: DeskTarget[]; removable?: boolean; mobs?: boolean } = $props()

  function mark(target: DeskTarget, index: number): void {
    targets = targets.with(index, { ...target, took: TOOK[TOOK.indexOf(target.took) + 1] ?? 'full' })
  }
</script>

{#each targets as target, index (index)}
  {const name = $derived(target.name ?? people.labels.get(target.character ?? '') ?? 'Someone gone')}
  <span class="row small">
    <button
      type="button"
      class="slim"
      data-repeats
      title="Press for full, lesser (half damage) or none"
      onclick={() => mark(target, index)}
    >
      <bdi class="clip">{name}</bdi>
      <span class={target.took === 'full' ? 'muted' : 'caution'}>{target.took}</span>
    </button>
    {#if mobs && (people.byId.get(target.character ?? '')?.count ?? 1) > 1}
      <button
        type="button"
        class="slim"
        title="It falls on each of the mob"
        aria-pressed={Boolean(target.each)}
        onclick={() => (targets = targets.with(index, { ...target, each: !target.each }))}
      >
        Each
      </button>
    {/if}
    {#if removable}
      <button
        type="button"
        class="slim quiet"
        aria-label="Not {name}"
        onclick={() => (targets = targets.toSpliced(index, 1))}
      >
        <X />
      </button>
    {/if}
  </span>
{/each}

<style>
  .row {
    gap: 0;
  }
  bdi {
    max-width: 9rem;
  }
  .quiet {
    padding-inline: 0.3em;
  }
</style>
