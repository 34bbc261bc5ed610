<script lang="ts">
  import Dices from '~icons/lucide/dices'
  import { count, dotted, listed, LIMITS } from '../../../core/words'
  import { preview } from '../../gm/host.svelte'
  import { openLater } from '../../gm/overlays.svelte'
  import { draft, type DeskView, type FireSorcerer } from './draft.svelte'
  import Sums from './Sums.svelte'

  const { desk, sorcerer, problem }: { desk: DeskView; sorcerer: FireSorcerer; problem: string } = $props()

  const { terms, offer, costs, concentrating } = $derived(desk)
  const working = $derived(draft.working)
  const due = $derived(terms?.costsDue.total ?? 0)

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
    data-field="effect"
    placeholder="What the players see: “Mira is held”"
    maxlength={LIMITS.name}
    bind:value={working.effect}
  />
{/if}
{#if concentrating.length > 0}
  <div class="row small warning">
    <span class="grow clip">
      {concentrating.every(({ ritual }) => ritual) ? 'In the middle of' : 'Concentrating on'}
      {listed(concentrating.map(({ title }) => `“${title}”`))}
    </span>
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
  {#if costs.length > 0 && working.haste.length === 0}
    <ul class="muted small wording" aria-label="The Costs in full">
      {#each costs as { text }, index (index)}<li>{text}</li>{/each}
    </ul>
  {/if}
  <Sums {terms} {offer} toll={working.attribute} />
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
</style>
