<script lang="ts">
  import Dices from '@lucide/svelte/icons/dices'
  import { count, dotted, listed, LIMITS, percent } from '../../../core/words'
  import { preview } from '../../gm/host.svelte'
  import { openLater } from '../../gm/overlays.svelte'
  import SumLine from '../../gm/SumLine.svelte'
  import { draft, type DeskView, type FireSorcerer } from './draft.svelte'

  const { desk, sorcerer, problem }: { desk: DeskView; sorcerer: FireSorcerer; problem: string } = $props()

  const { terms, offer, costs, concentrating } = $derived(desk)
  const working = $derived(draft.working)
  const due = $derived(terms?.costsDue.total ?? 0)
  const tallest = $derived(Math.max(...(terms?.spread.map(({ chance }) => chance) ?? [])))

  async function rollCosts(): Promise<void> {
    const drawn = await preview({ type: 'secret-fire.draw-costs', sorcerer: sorcerer.id, many: Math.max(1, due) })
    if (drawn.ok) working.costs = drawn.value.result.costs
  }

  function pickCosts(): void {
    const choose = (picked: typeof working.costs): boolean => Boolean((working.costs = picked))
    openLater(import('./Pick.svelte'), { table: 'costs', path: sorcerer.path, many: Math.max(1, due), choose })
  }
</script>

{#if problem}<p class="bad small">{problem}</p>{/if}
{#if working.visibility === 'effect'}
  <input
    aria-label="The effect, as players see it"
    placeholder="What the players see: “Mira is held”"
    maxlength={LIMITS.name}
    bind:value={working.effect}
  />
{/if}
{#if concentrating.length > 0}
  <div class="row small warning">
    <span class="grow clip">Concentrating on {listed(concentrating.map(({ title }) => title))}</span>
    {#if concentrating.some(({ ritual }) => !ritual)}
      <button class="slim" aria-pressed={draft.concentration === 'drop'} onclick={() => (draft.concentration = 'drop')}>
        Drop it
      </button>
      <button class="slim" aria-pressed={draft.concentration === 'both'} onclick={() => (draft.concentration = 'both')}>
        Allow both
      </button>
    {/if}
  </div>
{/if}
{#if terms && offer}
  <div class="row costs">
    <button
      class="quiet grow"
      title={costs.map(({ text }) => text).join('\n') || 'Pick Costs from the table'}
      onclick={pickCosts}
    >
      {count(due, 'Cost')}
      <span class={['clip', { named: costs.length > 0 }]}>
        {dotted(...costs.map(({ result, title }) => `${result ?? ''} ${title}`)) ||
          (due > 0 ? '· pick now, or after the roll' : '')}
      </span>
    </button>
    <button class="slim" aria-label="Roll the Costs" title="Roll the Costs" onclick={rollCosts}><Dices /></button>
  </div>
  {#if costs.length > 0}
    <ul class="muted small wording" aria-label="The Costs in full">
      {#each costs as { text }, index (index)}<li>{text}</li>{/each}
    </ul>
  {/if}
  <div class="row sums">
    <div class="spread" role="img" aria-label="{percent(offer.chance ?? 1)} to succeed">
      {#each terms.spread as { total, chance, succeeds }, index (index)}
        <i
          class={succeeds ? 'good' : 'bad'}
          style:height="{(chance / tallest) * 100}%"
          title="{total}: {percent(chance)}"
        ></i>
      {/each}
    </div>
    <div class="grow small">
      <p><b>{terms.price.total} Fire</b> = <SumLine sum={terms.price} system={sorcerer.system} /></p>
      <p>
        {#if terms.target === null}
          No roll is needed
        {:else}
          {terms.dice}<SumLine sum={terms.modifier} system={sorcerer.system} follows />
          <span class="muted">against</span> <b>{terms.target}</b>
        {/if}
      </p>
      {#if offer.worked === 'third'}<p class="bad">Takes a point of {working.attribute || 'Fire'} for good</p>{/if}
    </div>
  </div>
{:else}
  <p class="bad">There is no Fourth Magnitude. Take a Cost instead.</p>
{/if}

<style>
  input,
  .row {
    flex: none;
  }
  .warning {
    gap: 0.3rem;
    color: var(--spark);
  }
  .warning button {
    color: var(--text);
  }
  .costs button.grow {
    flex: 1;
    justify-content: start;
  }
  /* Takes only the room that is left over. */
  .wording {
    display: flex;
    flex: 1 1 0;
    flex-flow: column wrap;
    overflow: hidden;
    margin-block: -0.3rem -0.2rem;
    padding-left: 0.45rem;
  }
  li {
    width: 100%;
  }
  .named {
    color: var(--text);
  }
  .sums {
    align-items: end;
    margin-top: auto;
    text-align: end;
  }
  .sums p {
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
  b {
    font-weight: 600;
  }
</style>
