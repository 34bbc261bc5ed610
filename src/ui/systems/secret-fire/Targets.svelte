<script lang="ts">
  import X from '~icons/lucide/x'
  import { TOOK } from '../../../core/words'
  import { aimName, characterOf } from '../../gm/desk/targets'
  import { host } from '../../gm/host.svelte'
  import type { FireSorcerer, Targets } from './draft.svelte'

  /** How each target meets the working. If all simply take it, the picker says enough. */
  let { targets = $bindable() }: { targets: Targets } = $props()

  const TAKES = { full: 'In full', lesser: 'Lesser', none: 'No effect' }

  const sheetOf = (target: Targets[number]): FireSorcerer | undefined =>
    host.campaign.sorcerers.find(({ id, system }) => id === characterOf(target)?.id && system === 'secret-fire') as
      FireSorcerer | undefined
</script>

{#if targets.some(({ took }) => took !== 'full')}
  {#each targets as target (target)}
    <div class="row" role="group" aria-label="Target: {aimName(target)}">
      <bdi class="grow clip" title={aimName(target)}>{aimName(target)}</bdi>
      <select
        aria-label="How they take it"
        bind:value={() => target.took ?? '', (took) => (target.took = took || undefined)}
      >
        <option value="">Resists</option>
        {#each TOOK as took (took)}<option value={took}>{TAKES[took]}</option>{/each}
      </select>
      {#if !target.took}
        <input
          class="number"
          type="number"
          aria-label="Mind plus one career"
          data-field="targets.modifier"
          title="Mind plus one career"
          placeholder={sheetOf(target) ? 'Sheet' : 'Mind'}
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
          placeholder="Dice"
          bind:value={() => String(target.dice ?? ''), (dice) => (target.dice = dice.trim() ? dice : undefined)}
        />
      {/if}
      <button
        type="button"
        class="quiet"
        aria-label="Remove this target"
        onclick={() => (targets = targets.filter((other) => other !== target))}
      >
        <X />
      </button>
    </div>
  {/each}
{/if}

<style>
  .row {
    flex: none;
    gap: 0.25rem;
  }
  select {
    flex: none;
  }
  select,
  input:not([type='checkbox']) {
    min-height: max(24px, 1.75rem);
    padding-inline: 0.35em;
  }
  input::-webkit-inner-spin-button {
    display: none;
  }
  button {
    min-width: 24px;
    min-height: 24px;
    padding: 0;
  }
  .number {
    width: 3.6rem;
    appearance: textfield;
  }
  label {
    margin-inline: 0.2rem;
  }
  .dice {
    width: 3.6rem;
  }
</style>
