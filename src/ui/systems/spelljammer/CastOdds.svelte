<script lang="ts">
  import { count, percent } from '../../../core/words'
  import type { Terms } from '../../../systems/spelljammer/terms'
  import SumLine from '../../gm/desk/SumLine.svelte'
  import { SYSTEM } from './draft.svelte'

  const { terms }: { terms: Terms } = $props()

  const PARTS = [
    ['hit', 'cast', 'good'],
    ['saved', 'by Pool', 'caution'],
    ['miss', 'miss', 'muted'],
    ['backfire', 'backfire', 'bad'],
  ] as const
  const parts = $derived(PARTS.filter(([part]) => terms.odds[part] > 0))
</script>

<div class="odds small">
  <div class="row wrap sums">
    <p>d100 ≤ <SumLine sum={terms.chance} system={SYSTEM} />{terms.chance.terms.length === 0 ? '0' : ''}</p>
    <p>
      <b>{count(terms.price.total, 'point')}</b>
      {#if terms.price.terms.length > 1}= <SumLine sum={terms.price} system={SYSTEM} />{/if}
    </p>
  </div>
  <div class="bar" aria-hidden="true">
    {#each parts as [part, , tone] (part)}<i class={tone} style:flex-grow={terms.odds[part] * 100}></i>{/each}
  </div>
  <ul class="row sums" aria-label="Odds of the cast roll">
    {#each parts as [part, name, tone] (part)}
      <li class={['clip', tone]}><b>{percent(terms.odds[part])}</b> {name}</li>
    {/each}
  </ul>
</div>

<style>
  .odds {
    display: grid;
    flex: none;
    gap: 0.15rem;
  }
  .sums {
    justify-content: space-between;
    gap: 0 0.4em;
  }
  .bar {
    display: flex;
    gap: 2px;
    height: 0.4rem;
  }
  i {
    border-radius: 2px;
    background: currentColor;
  }
</style>
