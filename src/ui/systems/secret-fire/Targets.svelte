<script lang="ts">
  import Plus from '~icons/lucide/plus'
  import X from '~icons/lucide/x'
  import { shown } from '../../gm/host.svelte'
  import type { Targets } from './draft.svelte'

  /** Those who resist: each a name and a number, or another sorcerer. */
  let { targets = $bindable(), caster }: { targets: Targets; caster: string } = $props()

  const list = $props.id()
  const others = $derived(shown.campaign.sorcerers.filter(({ id }) => id !== caster))

  function named(target: Targets[number], name: string): void {
    target.name = name
    target.sorcerer = others.find((other) => other.name.toLowerCase() === name.trim().toLowerCase())?.id
  }
</script>

{#each targets as target, index (target)}
  <div class="row" role="group" aria-label="Target {index + 1}">
    <input
      class="grow"
      aria-label="Who resists"
      placeholder="Who resists?"
      {list}
      bind:value={() => target.name ?? '', (name) => named(target, name)}
    />
    <input
      class="number"
      type="number"
      aria-label="Mind plus one career"
      data-field="targets.modifier"
      title="Mind plus one career"
      placeholder={target.sorcerer ? 'Their sheet' : 'Mind + career'}
      bind:value={() => target.modifier, (modifier) => (target.modifier = modifier ?? undefined)}
    />
    <label class="row whole small" title="The Resistance to Sorcery boon: a bonus die">
      <input type="checkbox" bind:checked={() => target.boon ?? false, (boon) => (target.boon = boon)} />Boon
    </label>
    <input
      class="dice"
      aria-label="Their dice"
      data-field="targets.dice"
      data-numbers
      title="Left empty, Cresset rolls"
      placeholder="Their dice"
      bind:value={() => String(target.dice ?? ''), (dice) => (target.dice = dice.trim() ? dice : undefined)}
    />
    <button
      type="button"
      class="quiet"
      aria-label="Remove this target"
      onclick={() => (targets = targets.toSpliced(index, 1))}
    >
      <X />
    </button>
    <button
      type="button"
      class="quiet"
      data-repeats
      aria-label="Add a target"
      title="Add a target"
      onclick={() => (targets = [...targets, {}])}
    >
      <Plus />
    </button>
  </div>
{/each}
{#if targets.length > 0}
  <datalist id={list}>
    {#each others as { id, name } (id)}<option value={name}></option>{/each}
  </datalist>
{/if}

<style>
  .row {
    flex: none;
    gap: 0.35rem;
  }
  input:not([type='checkbox']) {
    min-height: max(24px, 1.75rem);
  }
  .number {
    width: 9rem;
  }
  .dice {
    width: 6.2rem;
  }
</style>
