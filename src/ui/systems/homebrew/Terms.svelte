<script lang="ts">
  import type { Snippet } from 'svelte'
  import { capital, numeral, percent } from '../../../core/words'
  import type { Terms } from '../../../systems/homebrew/desk'
  import SumLine from '../../gm/desk/SumLine.svelte'
  import Choice from '../../widgets/Choice.svelte'

  /** The chosen working: what it does, what may come of it, and the sums behind its price and roll. */
  const { terms, onslot, children }: { terms: Terms; onslot: (level: number) => void; children?: Snippet } = $props()

  const { name, tier, text, does, price, paid, slots, roll, outcomes, obstacles } = $derived(terms)
  const system = 'homebrew'
</script>

<div class="row head">
  <h3 class="serif clip"><bdi>{name}</bdi></h3>
  <span class="muted small grow clip">{tier}</span>
</div>
{#if does.length > 0}<p class="small">{capital(does.join(' · '))}.</p>{/if}
{#if terms.onlyTimed}<p class="small caution">Only its time is kept. It changes no roll and no AC.</p>{/if}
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
    {#each outcomes.toSorted((a, b) => Number(b.works) - Number(a.works)) as { name, works, chance, follows }, nth (nth)}
      <li class="row">
        <b class={works ? 'good' : 'bad'}>{percent(chance)}</b>
        <span class="whole">{name}</span><span class="muted clip" title={follows}>{follows}</span>
      </li>
    {/each}
  </ul>
{/if}
{@render children?.()}
{#if text}<p class="muted small text">{text}</p>{/if}
<div class="small sums">
  {#each obstacles as obstacle (obstacle)}<p class="bad">{obstacle}</p>{/each}
  <dl>
    {#if price || paid !== 'free'}
      <dt class="muted">Price</dt>
      <dd>
        <b>{capital(paid)}</b>
        {#if price && price.terms.length > 1}<span class="muted"><SumLine sum={price} {system} /></span>{/if}
      </dd>
    {/if}
    {#if roll}
      <dt class="muted">Roll</dt>
      <dd>
        <span><b>{roll.words}</b><SumLine sum={roll.bonus} {system} follows /></span>
        {#if roll.dice.terms.length > (roll.pool ? 1 : 0)}
          <span class="muted">Dice: <SumLine sum={roll.dice} {system} /></span>
        {/if}
      </dd>
      <dt class="muted">Against</dt>
      <dd>
        <b>{numeral(roll.target.total)}</b>
        {#if roll.target.terms.length > 1}<span class="muted"><SumLine sum={roll.target} {system} /></span>{/if}
      </dd>
    {/if}
  </dl>
</div>

<style>
  .head {
    align-items: baseline;
  }
  .text {
    white-space: pre-line;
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
  /* The price stays in sight under a long text. */
  .sums {
    position: sticky;
    bottom: -3px;
    margin-top: auto;
    background: var(--surface);
    line-height: 1.45;
  }
  dl {
    display: grid;
    grid-template-columns: auto 1fr;
    gap: 0 0.6rem;
  }
  dd {
    display: flex;
    flex-wrap: wrap;
    gap: 0 0.6rem;
  }
</style>
