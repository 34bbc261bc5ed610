<script lang="ts">
  import { count, percent } from '../../../core/words'
  import SumLine from '../../gm/desk/SumLine.svelte'
  import type { DeskView } from './draft.svelte'

  /** The spread of the dice, and the sums behind the roll and, unless it is `paid`, the price. */
  interface Props {
    terms: NonNullable<DeskView['terms']>
    offer: NonNullable<DeskView['offer']>
    /** What a Third Magnitude would take. */
    toll?: string | undefined
    paid?: boolean
  }
  const { terms, offer, toll, paid = false }: Props = $props()

  const tallest = $derived(Math.max(...terms.spread.map(({ chance }) => chance)))
  const odds = $derived(
    `${percent(offer.chance ?? 1)} to succeed${offer.holds === null ? '' : `, ${percent(offer.holds)} to take hold`}`,
  )
</script>

<div class="row sums">
  <div class="spread" role="img" aria-label={odds}>
    {#each terms.spread as { total, chance, succeeds }, index (index)}
      <i class={succeeds ? 'good' : 'bad'} style:height="{(chance / tallest) * 100}%" title="{total}: {percent(chance)}"
      ></i>
    {/each}
  </div>
  <div class="grow small">
    {#if offer.worked === 'third'}<p class="bad">Takes a point of {toll || 'Fire'} for good</p>{/if}
    <p>
      {#if paid}<b>{odds}</b>{:else}<b>{terms.price.total} Fire</b> = <SumLine
          sum={terms.price}
          system="secret-fire"
        />{/if}
    </p>
    <p>
      {#if terms.target === null}
        No roll is needed
      {:else}
        {terms.dice}{#if terms.lastingDice.terms.length > 0}&nbsp;(<SumLine
            sum={terms.lastingDice}
            system="secret-fire"
          />){/if}<SumLine sum={terms.modifier} system="secret-fire" follows />
        <span class="muted">against</span>
        <b class={{ house: terms.houseTarget }} title={terms.houseTarget ? 'A table ruling' : null}>{terms.target}</b>
      {/if}
    </p>
    {#if !paid && terms.costsDue.terms.some(({ authority }) => authority === 'ruling')}
      <p><b>{count(terms.costsDue.total, 'Cost')}</b> = <SumLine sum={terms.costsDue} system="secret-fire" /></p>
    {/if}
  </div>
</div>

<style>
  .sums {
    flex: none;
    align-items: end;
    margin-top: auto;
    text-align: end;
  }
  p {
    line-height: 1.45;
  }
  .spread {
    display: flex;
    flex: none;
    align-items: end;
    gap: 2px;
    width: 6rem;
    height: 2.3rem;
  }
  i {
    flex: 1;
    min-height: 2px;
    border-radius: 2px 2px 0 0;
    background: currentColor;
  }
  .house {
    color: var(--moon);
  }
  b {
    font-weight: 600;
  }
</style>
