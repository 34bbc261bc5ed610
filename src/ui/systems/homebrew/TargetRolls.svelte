<script lang="ts">
  import { percent, possessive } from '../../../core/words'
  import { aimName, characterOf } from '../../gm/desk/targets'
  import { liveQuery, type Fields } from '../../gm/host.svelte'
  import { onEnter } from '../../gm/input/hotkeys'
  import { drafts } from './draft.svelte'

  /** Each target who is attacked or will roll a save, with the odds and a box for real dice. */
  interface Props {
    declared: Omit<Fields<'homebrew.saves'>, 'among'>
    rolls: 'attack' | 'save'
    /** The desk's own dice box takes the first of these rolls. */
    firstOnDesk: boolean
    ondone: () => void
  }
  const { declared, rolls, firstOnDesk, ondone }: Props = $props()
  const draft = drafts.onDesk

  const rolled = $derived(draft.targets.filter(({ took }) => took === 'full'))
  const among = $derived(rolled.flatMap((target) => characterOf(target)?.id ?? []))
  const answer = liveQuery(() => ({ type: 'homebrew.saves', ...declared, among }))
</script>

{#each rolled as target, nth (nth)}
  {const odds = $derived(answer.value?.find(({ id }) => id === characterOf(target)?.id))}
  <div
    class="row small"
    role="group"
    aria-label={rolls === 'save' ? `${possessive(aimName(target))} save` : `Attack on ${aimName(target)}`}
  >
    <bdi class="clip">{aimName(target)}</bdi>
    <span class="muted grow clip" title={odds?.bonus}>{odds?.bonus}</span>
    {#if odds?.chance === null}
      <span class="whole">Hits, unless you mark it none</span>
    {:else if odds}
      <b class="whole">{percent(odds.chance)} to {rolls === 'save' ? 'save' : 'hit'}</b>
    {/if}
    <input
      hidden={firstOnDesk && nth === 0}
      aria-label={rolls === 'save' ? 'Their dice' : 'Attack dice'}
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
