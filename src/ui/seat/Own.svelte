<script lang="ts">
  import type { OwnSheet } from '../../core/seats/seat-view'
  import { dotted, healthFigure } from '../../core/words'
  import Emblem from '../widgets/Emblem.svelte'
  import Flames from '../widgets/Flames.svelte'
  import Gauges from '../widgets/Gauges.svelte'
  import Words from '../widgets/Words.svelte'
  import Timers from './Timers.svelte'

  /** How the character stands just now. */
  const { own }: { own: OwnSheet } = $props()

  const { card, health, healthWord, conditions, workings } = $derived(own)
</script>

{#if card || health || conditions.length + workings.length > 0}
  <section class="card stack" aria-label="You">
    {#if card}
      <p class="row muted"><Emblem emblem={card.emblem} /><Words text={card.line} /></p>
      {#if card.meter}
        <Gauges gauges={card.meter.gauges} />
        <p>{card.meter.status}</p>
      {/if}
      {#if card.doing}<p class="doing"><Words text={card.doing} /></p>{/if}
    {/if}
    {#if health}
      <p class={['row', { bad: health.current <= 0 }]}>
        <span class="grow">{dotted('Health', healthWord)}</span><b>{healthFigure(health)}</b>
      </p>
    {/if}
    <Timers timers={[...conditions, ...workings]} />
    {#each card?.marks ?? [] as mark, index (index)}
      <p class="row"><Flames count={1} /><span class="unseen">Mark:</span><Words text={mark} /></p>
    {/each}
  </section>
{/if}

<style>
  .doing {
    color: var(--fire);
  }
</style>
