<script lang="ts">
  import { count, percent } from '../../../core/words'
  import type { Path } from '../../../systems/secret-fire/words'
  import { nameIn } from './board'
  import { drafts, type DeskView } from './draft.svelte'

  /** Each way of working it, side by side, before anything is spent. */
  const { desk, path }: { desk: DeskView; path: Path } = $props()
  const draft = $derived(drafts.onDesk)

  const { domain, haste } = $derived(draft.working)
  const favored = $derived(desk.columns.some((column) => column.domain === domain && column.favored))
</script>

{#snippet choices(all: DeskView['bargain']['path'])}
  {#each all as { label, change, chosen, offer }, index (index)}
    {const chance = $derived(offer?.holds ?? offer?.chance ?? null)}
    <button
      class={{ tight: haste.length > 0 }}
      aria-pressed={chosen}
      onclick={() => Object.assign(draft.working, structuredClone(change))}
    >
      <span class="clip">{change.haste ? 'Haste: ' : ''}{label}</span>
      {#if offer}
        <b class={{ bad: !offer.affordable }}>{offer.price} Fire</b>
        <span title={offer.holds === null ? 'The chance to succeed' : 'The chance to take hold, resistance included'}>
          {chance === null ? '' : percent(chance)}
        </span>
        <span class="muted">{count(offer.costs, 'Cost')}</span>
        <span class="muted clip" title="When the last of this Fire is back">back {offer.back.replace('on ', '')}</span>
      {:else}
        <span class="muted none">There is no Fourth</span>
      {/if}
    </button>
  {/each}
{/snippet}

<div class="row head">
  <h3 class="clip grow">
    {favored
      ? `${nameIn('paths', path)} favors ${nameIn('domains', domain)}`
      : `${nameIn('domains', domain)} strains the ${nameIn('paths', path)} Path`}
  </h3>
  {#if draft.resisted}<span class="muted small whole">odds to take hold</span>{/if}
</div>
<div class="bargain" role="group" aria-label="The bargain">
  {@render choices(desk.bargain.path)}
  {#if haste.length > 0}{@render choices(desk.bargain.haste)}{/if}
</div>

<style>
  .head {
    flex: none;
    height: 1.05rem;
  }
  .bargain {
    display: grid;
    grid-template-columns: minmax(0, 1fr) repeat(4, auto);
    gap: 0.2rem 0.55em;
    font-size: 0.88rem;
  }
  button {
    display: grid;
    grid-column: 1 / -1;
    grid-template-columns: subgrid;
    gap: inherit;
    padding: 0 0.55em;
    text-align: end;
  }
  button:not([aria-pressed='true']) {
    background: none;
  }
  .tight {
    min-height: max(24px, 1.7rem);
  }
  button > :first-child {
    text-align: start;
  }
  b {
    font-weight: 600;
  }
  .none {
    grid-column: 2 / -1;
  }
</style>
