<script lang="ts">
  import { count, percent } from '../../../core/words'
  import type { Terms } from '../../../systems/spelljammer/terms'
  import SumLine from '../../gm/desk/SumLine.svelte'
  import { SYSTEM } from './draft.svelte'

  const { terms }: { terms: Terms } = $props()

  const NAMES = { hit: 'cast', saved: 'by Pool', miss: 'miss', backfire: 'backfire' }
  const parts = $derived(
    (['hit', 'saved', 'miss', 'backfire'] as const).flatMap((part) =>
      terms.odds[part] > 0 ? [{ part, chance: terms.odds[part] }] : [],
    ),
  )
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
    {#each parts as { part, chance } (part)}<i class={part} style:flex-grow={chance * 100}></i>{/each}
  </div>
  <ul class="row sums" aria-label="Odds of the cast roll">
    {#each parts as { part, chance } (part)}
      <li class={['clip', part]}><b>{percent(chance)}</b> {NAMES[part]}</li>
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
  b {
    font-weight: 600;
  }
  .hit {
    color: var(--good);
  }
  .saved {
    color: var(--spark);
  }
  .miss {
    color: var(--muted);
  }
  .backfire {
    color: var(--bad);
  }
</style>
