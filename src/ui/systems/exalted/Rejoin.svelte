<script lang="ts">
  import { percent } from '../../../core/words'
  import type { DeskView, Draft } from './draft.svelte'
  import Pool from './Pool.svelte'

  /** A Join Battle roll in mid-battle: the chance of each Speed, and its dice. */
  const { draft, rejoin, aim }: { draft: Draft; rejoin: NonNullable<DeskView['rejoin']>; aim: string } = $props()
</script>

<div class="speeds small" role="group" aria-label="The chance of each Speed">
  <p class="muted"><span>Speed</span>&nbsp;</p>
  {#each rejoin.speeds as chance, speed (speed)}
    <p class={{ muted: chance === 0 }}><b>{speed}</b>{chance === 0 ? '–' : percent(chance)}</p>
  {/each}
</div>
<Pool pool={rejoin.pool} bind:bonus={draft.terms.bonus} {aim} />

<style>
  .speeds {
    display: flex;
  }
  .speeds p {
    display: grid;
    flex: 1;
    text-align: center;
    white-space: nowrap;
  }
  b {
    border-bottom: 1px solid var(--line);
  }
</style>
