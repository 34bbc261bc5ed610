<script lang="ts">
  import { capital, count, dotted, percent } from '../../../core/words'
  import { benchmarksOf } from '../../../systems/secret-fire/benchmark-words'
  import { EXAMPLES } from '../../../systems/secret-fire/example-words'
  import { ofDomain, type Magnitude } from '../../../systems/secret-fire/words'
  import Dialog from '../../gm/dialogs/Dialog.svelte'
  import Choice from '../../widgets/Choice.svelte'
  import { nameIn } from './board'
  import { drafts, latest } from './draft.svelte'

  /** One Domain's four Magnitudes side by side, for when the table argues which a working is. */
  const { close }: { close: () => void } = $props()
  const draft = drafts.onDesk

  let domain = $state(draft.working.domain)
  const columns = $derived(latest.desk?.columns ?? [])
  const cells = $derived(columns.find((column) => column.domain === domain)?.cells ?? [])

  const isChosen = (magnitude: Magnitude, benchmark: number): boolean =>
    draft.working.domain === domain && draft.working.magnitude === magnitude && draft.working.benchmark === benchmark

  function take(magnitude: Magnitude, benchmark: number): void {
    draft.choose({ domain, magnitude, benchmark })
    close()
  }
</script>

<Dialog title="Which Magnitude?" place="desk">
  {#snippet tools()}
    <Choice
      label="Domain"
      options={columns.map((column) => column.domain)}
      name={(id) => nameIn('domains', id)}
      bind:value={domain}
    />
  {/snippet}
  <div class="columns">
    {#each cells as { magnitude, offer }, place (magnitude)}
      <section class="stack" aria-label={capital(magnitude)}>
        <p class="row head">
          <span class="serif grow">{capital(magnitude)}</span>
          <span class={['small whole', offer?.affordable ? 'muted' : 'bad']}>
            {offer
              ? dotted(
                  `${offer.price} Fire`,
                  offer.chance !== null && percent(offer.chance),
                  count(offer.costs, 'Cost'),
                )
              : 'There is no Fourth'}
          </span>
        </p>
        <p class="example">{ofDomain(EXAMPLES, domain)?.[place]}</p>
        {#each benchmarksOf({ domain, magnitude }) as { words }, benchmark (benchmark)}
          <button
            type="button"
            class="small"
            aria-pressed={isChosen(magnitude, benchmark)}
            data-first={isChosen(magnitude, benchmark) || undefined}
            onclick={() => take(magnitude, benchmark)}
          >
            {words}
          </button>
        {/each}
      </section>
    {/each}
  </div>
</Dialog>

<style>
  .columns {
    display: grid;
    grid-template-columns: repeat(4, minmax(0, 1fr));
    gap: 1rem;
  }
  section {
    gap: 0.25rem;
  }
  .head {
    align-items: baseline;
    border-bottom: 1px solid var(--line);
  }
  .serif {
    color: var(--fire);
    font-size: 1.25rem;
  }
  .example {
    min-height: 2lh;
    margin-bottom: 0.2rem;
  }
  button {
    justify-content: start;
    min-height: max(24px, 1.75rem);
    padding-block: 0.15rem;
    text-align: start;
    white-space: normal;
  }
</style>
