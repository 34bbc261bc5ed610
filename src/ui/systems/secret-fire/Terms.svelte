<script lang="ts">
  import type { Snippet } from 'svelte'
  import { listed } from '../../../core/words'
  import { drafts, type DeskView } from './draft.svelte'

  const { desk, problem, children }: { desk: DeskView; problem: string; children: Snippet } = $props()
  const draft = drafts.onDesk

  const { terms, offer, costs, concentrating } = $derived(desk)
  const working = $derived(draft.working)
</script>

{#if problem}<p class="bad small">{problem}</p>{/if}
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
{@render children()}
{#if terms && offer}
  {#if costs.length > 0 && working.haste.length === 0}
    <ul class="muted small wording" aria-label="The Costs in full">
      {#each costs as { text }, index (index)}<li>{text}</li>{/each}
    </ul>
  {/if}
{:else}
  <p class="bad">There is no Fourth Magnitude. Take a Cost instead.</p>
{/if}

<style>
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
  /* Takes only the room that is left over. */
  .wording {
    display: flex;
    flex: 1 1 0;
    flex-flow: column wrap;
    overflow: hidden;
    margin-bottom: -0.2rem;
    padding-left: 0.45rem;
  }
  li {
    width: 100%;
  }
</style>
