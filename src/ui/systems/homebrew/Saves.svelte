<script lang="ts">
  import { percent } from '../../../core/words'
  import { aimName, characterOf } from '../../gm/desk/targets'
  import { liveQuery, type Fields } from '../../gm/host.svelte'
  import { onEnter } from '../../gm/input/hotkeys'
  import { drafts } from './draft.svelte'

  /** Each target who will roll a save, with their odds and a box for real dice. */
  const { declared, ondone }: { declared: Omit<Fields<'homebrew.saves'>, 'among'>; ondone: () => void } = $props()
  const draft = drafts.onDesk

  const saving = $derived(draft.targets.filter(({ took }) => took === 'full'))
  const among = $derived(saving.flatMap((target) => characterOf(target)?.id ?? []))
  const saves = liveQuery(() => ({ type: 'homebrew.saves', ...declared, among }))
</script>

{#each saving as target, nth (nth)}
  {const save = $derived(saves.value?.find(({ id }) => id === characterOf(target)?.id))}
  <div class="row small" role="group" aria-label="{aimName(target)}’s save">
    <bdi class="clip">{aimName(target)}</bdi>
    <span class="muted grow clip" title={save?.bonus}>{save?.bonus}</span>
    {#if save}<b class="whole">{percent(save.chance)} to save</b>{/if}
    <input
      aria-label="Their dice"
      data-field="targets.dice"
      data-numbers
      title="Left empty, Cresset rolls"
      placeholder="Dice"
      bind:value={() => target.dice ?? '', (dice) => (target.dice = dice.trim() ? dice : undefined)}
      onkeydown={onEnter(ondone)}
    />
  </div>
{/each}

<style>
  div {
    flex: none;
  }
  bdi {
    flex: none;
    max-width: 8rem;
  }
  input {
    flex: none;
    width: 3.8rem;
    min-height: max(24px, 1.75rem);
  }
</style>
