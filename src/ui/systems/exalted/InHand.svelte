<script lang="ts">
  import { count, percent } from '../../../core/words'
  import CastTargets from './CastTargets.svelte'
  import type { DeskView, Draft } from './draft.svelte'
  import Steps from './Steps.svelte'

  interface Props {
    draft: Draft
    shaping: NonNullable<DeskView['shaping']>
    /** The chance to hold, by health levels lost. */
    ladder: number[]
    /** Null unless they are distracted. */
    levels: number | null
    distract: (levels: number) => void
  }
  const { draft, shaping, ladder, levels: chosen, distract }: Props = $props()

  const landing = $derived(shaping.shaped && chosen === null)
</script>

<Steps large={!landing} steps={shaping.steps} dv={shaping.dv} rite={shaping.shaped ? '' : shaping.rite?.words} />
{#if landing}<CastTargets {draft} spell={shaping.spell} />{/if}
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
    margin-top: auto;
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
  }
</style>
