<script lang="ts">
  import type { Snippet } from 'svelte'
  import { listed, quoted } from '../../../core/words'
  import Maintaining from '../../gm/desk/Maintaining.svelte'
  import { drafts, type DeskView } from './draft.svelte'

  const { desk, problem, children }: { desk: DeskView; problem: string; children: Snippet } = $props()
  const draft = $derived(drafts.onDesk)

  const { terms, offer, costs, rituals } = $derived(desk)
  const working = $derived(draft.working)
</script>

{#if problem}<p class="bad small">{problem}</p>{/if}
{#if rituals.length > 0}<p class="small clip warning">In the middle of {listed(rituals.map(quoted))}</p>{/if}
<Maintaining {draft} />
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
  .warning {
    flex: none;
    color: var(--spark);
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
