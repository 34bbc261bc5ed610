<script lang="ts">
  import { capital, numeral, percent } from '../../../core/words'
  import type { Terms } from '../../../systems/homebrew/desk'
  import SumLine from '../../gm/SumLine.svelte'
  import Choice from '../../widgets/Choice.svelte'

  /** The chosen working: what it does, what may come of it, and the sums behind its price and roll. */
  const { terms, onslot }: { terms: Terms; onslot: (level: number) => void } = $props()

  const { name, tier, text, does, price, paid, slots, roll, outcomes, obstacles } = $derived(terms)
  const system = 'homebrew'
</script>

<div class="row head">
  <h3 class="serif clip"><bdi>{name}</bdi></h3>
  <span class="muted small grow clip">{tier}</span>
</div>
{#if text || does.length > 0}
  <p class="small">
    {#if does.length > 0}{capital(does.join(' · '))}.{/if}
    <span class="muted">{text}</span>
  </p>
{/if}
{#if slots && slots.levels.length > 1}
  <div class="row small slots">
    <span class="muted whole">Slot</span>
    <Choice
      label="Slot"
      options={slots.levels}
      name={(level) => `Level ${level}`}
      bind:value={() => slots.chosen, onslot}
    />
  </div>
{/if}
{#if roll || outcomes[0]?.follows}
  <ul class="small" aria-label="Outcomes">
    {#each outcomes as { name, works, chance, follows }, nth (nth)}
      <li class="row">
        <b class={works ? 'good' : 'bad'}>{percent(chance)}</b>
        <span class="whole">{name}</span><span class="muted clip" title={follows}>{follows}</span>
      </li>
    {/each}
  </ul>
{/if}
<div class="small sums">
  {#each obstacles as obstacle (obstacle)}<p class="bad">{obstacle}</p>{/each}
  <p>
    <b>{capital(paid)}</b>
    {#if price?.terms.length && price.total > 0}<span class="muted">from</span> <SumLine sum={price} {system} />{/if}
  </p>
  {#if roll}
    <p>
      <b>{roll.words}</b>{#if roll.dice.terms.length > (roll.pool ? 1 : 0)}&nbsp;(<SumLine
          sum={roll.dice}
          {system}
        />){/if}<SumLine sum={roll.bonus} {system} follows />
      <span class="muted">against</span>
      <b>{numeral(roll.target.total)}</b>
      {#if roll.target.terms.length > 1}(<SumLine sum={roll.target} {system} />){/if}
    </p>
  {/if}
</div>

<style>
  .head {
    flex: none;
    align-items: baseline;
  }
  h3 {
    color: inherit;
    font: 600 1.25rem/1.2 var(--serif);
    letter-spacing: 0;
    text-transform: none;
  }
  .slots {
    --control: 1.75rem;
  }
  li b {
    flex: none;
    width: 2.6em;
    text-align: end;
    font-variant-numeric: tabular-nums;
  }
  b {
    font-weight: 600;
  }
  .sums {
    margin-top: auto;
    line-height: 1.45;
    text-align: end;
  }
</style>
