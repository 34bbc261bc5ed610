<script lang="ts">
  import { count, percent } from '../../../core/words'
  import type { DeskView } from './draft.svelte'
  import Steps from './Steps.svelte'

  interface Props {
    shaping: NonNullable<DeskView['shaping']>
    /** The chance to hold, by health levels lost. */
    ladder: number[]
    /** Null unless they are distracted. */
    levels: number | null
    distract: (levels: number) => void
  }
  const { shaping, ladder, levels: chosen, distract }: Props = $props()
</script>

<Steps large steps={shaping.steps} dv={shaping.dv} rite={shaping.shaped ? '' : shaping.rite?.words} />
<h3 class="row">Distracted? The chance to hold, by health levels lost <kbd>D</kbd></h3>
<div class="ladder" role="group" aria-label="Distraction">
  {#each ladder as chance, levels (levels)}
    <button aria-pressed={chosen === levels} onclick={() => distract(levels)}>
      <small class="muted">{levels === 0 ? 'Unhurt' : count(levels, 'level')}</small>
      <b>{percent(chance)}</b>
    </button>
  {/each}
</div>

<style>
  h3.row {
    flex: none;
  }
  .ladder {
    display: flex;
    flex: 0 1 4.2rem;
    gap: 0.3rem;
    min-height: 2.9rem;
  }
  button {
    flex: 1;
    flex-direction: column;
    gap: 0;
    padding: 0;
  }
  b {
    font-size: 1.1rem;
    font-weight: 600;
  }
</style>
