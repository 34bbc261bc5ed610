<script lang="ts">
  import TriangleAlert from '~icons/lucide/triangle-alert'
  import X from '~icons/lucide/x'
  import Words from '../../widgets/Words.svelte'
  import { screenOf } from '../games.svelte'
  import { send, shown } from '../host.svelte'

  const all = $derived(
    shown.campaign.owed.toSorted((a, b) => Number(b.required) - Number(a.required) || b.order - a.order),
  )
</script>

{#if all.length > 0}
  <section id="owed" aria-label="Owed">
    <div class="row head">
      <h2 class="label grow">Owed{all.length > 1 ? ` · ${all.length}` : ''}</h2>
      {#if all.filter(({ required }) => !required).length > 1}
        <button class="quiet small" onclick={() => send({ type: 'owed.waive-optional' })}>Waive the optional</button>
      {/if}
    </div>
    <ul class="scroll">
      {#each all as owed (owed.id)}
        {const Buttons = $derived(screenOf(owed.system)?.Owed)}
        {const cause = $derived(screenOf(owed.system)?.owedFor?.(owed))}
        <li class={['row', { required: owed.required }]}>
          {#if owed.required}<span class="bad row whole"><TriangleAlert /></span>{/if}
          <span class="grow words">
            <bdi class="clip" title={owed.who}>{owed.who}</bdi>: <Words text={owed.label} />
            {#if cause}<span class="muted clip cause"><Words text={cause} /></span>{/if}
          </span>
          {#if Buttons}<span class="answers"><Buttons {owed} /></span>{/if}
          <button
            class="quiet"
            aria-label="Waive"
            title="Waive"
            onclick={() => send({ type: 'owed.waive', owed: owed.id })}
          >
            <X />
          </button>
        </li>
      {/each}
    </ul>
  </section>
{/if}

<style>
  section {
    display: flex;
    flex: none;
    flex-direction: column;
    max-height: 27%;
  }
  .head {
    flex: none;
    height: max(24px, 1.75rem);
    padding-left: 0.5rem;
  }
  li {
    gap: 0.3rem;
    margin: 0 0.3rem 0.25rem;
    padding: 0.25rem 0.15rem 0.25rem 0.55rem;
    border-radius: var(--radius);
    background: var(--raised);
    font-size: 0.88rem;
  }
  .words {
    overflow-wrap: anywhere;
  }
  .answers {
    display: flex;
    flex: none;
    gap: inherit;
  }
  /* Three answers would leave no room for the words, so they go on a line below. */
  li:has(.answers > :global(:nth-child(3))) {
    flex-wrap: wrap;
    .words {
      min-width: 100%;
    }
    .answers {
      flex: 1 0 calc(100% - 3rem);
    }
  }
  bdi {
    display: inline-block;
    max-width: 92%;
    vertical-align: bottom;
  }
  .cause {
    display: block;
    font-size: 0.8rem;
  }
  .required {
    background: var(--alarm);
  }
</style>
