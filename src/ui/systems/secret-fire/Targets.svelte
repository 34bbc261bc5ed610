<script lang="ts">
  import Plus from '~icons/lucide/plus'
  import X from '~icons/lucide/x'
  import { sameName } from '../../../core/words'
  import { shown } from '../../gm/host.svelte'
  import type { FireSorcerer, Targets } from './draft.svelte'

  /** Those who resist: each a character who is picked, or a new name. */
  let { targets = $bindable(), caster }: { targets: Targets; caster: string } = $props()

  const list = $props.id()
  /** Namesakes are numbered, so that each can be picked. */
  const others = $derived(
    shown.campaign.characters.flatMap(({ id, name, presence }, _, all) => {
      const alike = all.filter((one) => sameName(one.name, name)).map((one) => one.id)
      const label = alike.length > 1 ? `${name} (${alike.indexOf(id) + 1})` : name
      // One who is no more than a typed name is sent as that, so that a public cast may tell of them.
      return id === caster ? [] : { id, label, byName: presence === 'mentioned' && alike.length === 1 }
    }),
  )

  function named(target: Targets[number], name: string): void {
    target.name = name
    target.character = others.find(({ label, byName }) => !byName && sameName(label, name.trim()))?.id
  }

  const nameOf = ({ name, character }: Targets[number]): string =>
    name || (others.find(({ id }) => id === character)?.label ?? '')
  const sheetOf = ({ character }: Targets[number]): FireSorcerer | undefined =>
    shown.campaign.sorcerers.find(({ id, system }) => id === character && system === 'secret-fire') as
      FireSorcerer | undefined
</script>

{#each targets as target, index (target)}
  <div class="row" role="group" aria-label="Target {index + 1}">
    <input
      class="grow"
      aria-label="Who resists"
      data-field="targets.name"
      placeholder="Who resists?"
      autocomplete="off"
      {list}
      bind:value={() => nameOf(target), (name) => named(target, name)}
    />
    <input
      class="number"
      type="number"
      aria-label="Mind plus one career"
      data-field="targets.modifier"
      title="Mind plus one career"
      placeholder={sheetOf(target) ? 'Their sheet' : 'Mind + career'}
      bind:value={() => target.modifier, (modifier) => (target.modifier = modifier ?? undefined)}
    />
    <label class="row whole small" title="The Resistance to Sorcery boon: a bonus die">
      <input
        type="checkbox"
        bind:checked={() => target.boon ?? sheetOf(target)?.boon ?? false, (boon) => (target.boon = boon)}
      />Boon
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
    {#each others as { id, label } (id)}<option value={label}></option>{/each}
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
