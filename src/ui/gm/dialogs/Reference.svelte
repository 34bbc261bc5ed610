<script lang="ts">
  import { untrack } from 'svelte'
  import { among } from '../../widgets/options'
  import SelectField from '../../widgets/SelectField.svelte'
  import { liveQuery, host } from '../host.svelte'
  import { matching } from '../../matching'
  import Dialog from './Dialog.svelte'

  const { system, article }: { system: string | null; article: string | null } = $props()

  const games = host.app.games
  const reference = liveQuery(() => ({ type: 'reference' }))
  let game = $state(untrack(() => system) ?? games[0]?.id ?? '')
  let typed = $state('')

  const articles = $derived(reference.value?.filter((one) => one.system === game) ?? [])
  const found = $derived(
    matching(articles, typed, ({ title, rule, rulings }) => [title, [...rule, ...rulings].join(' ')]),
  )
</script>

<Dialog title="Rules" place="side">
  <div class="find">
    <input type="search" aria-label="Search the rules" placeholder="Search the rules" bind:value={typed} />
    <SelectField label="Game" {...among(games)} bind:value={game} />
  </div>
  <div class="scroll">
    {#each found as { id, title, rule, rulings } (game + id)}
      {const wanted = $derived(id === article && game === system)}
      <details
        open={wanted || typed !== ''}
        {@attach (element) => void (wanted && element.scrollIntoView({ block: 'nearest' }))}
      >
        <summary>{title}</summary>
        <div class="stack">
          {#each rule as paragraph (paragraph)}<p>{paragraph}</p>{/each}
          {#if rulings.length > 0}<h3>Cresset’s rulings</h3>{/if}
          {#each rulings as paragraph (paragraph)}<p class="muted">{paragraph}</p>{/each}
        </div>
      </details>
    {:else}
      {#if reference.value}<p class="muted">No rule has those words.</p>{/if}
    {/each}
  </div>
</Dialog>

<style>
  .find {
    display: grid;
    grid-template-columns: minmax(0, 3fr) minmax(0, 2fr);
    gap: 0.4rem;
    align-items: end;
  }
  details {
    border-top: 1px solid var(--line);
  }
  summary {
    padding: 0.45rem 0.1rem;
    font-weight: 600;
    outline-offset: -2px;
    cursor: pointer;
  }
  .stack {
    padding-bottom: 0.7rem;
    line-height: 1.45;
  }
</style>
