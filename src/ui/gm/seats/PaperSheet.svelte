<script lang="ts">
  import { dotted } from '../../../core/words'
  import Parts from '../../seat/Parts.svelte'
  import Portrait from '../../widgets/Portrait.svelte'
  import { liveQuery, host } from '../host.svelte'

  /** What the character's own seat would show, with boxes for a pencil. */
  const { id }: { id: string } = $props()

  const MOST_BOXES = 120

  const sheet = liveQuery(() => ({ type: 'printed-sheet', seat: id }))
</script>

{#snippet track(label: string, most: number)}
  <div class="row track">
    <b class="whole">{label}: {most}</b>
    <span class="row wrap">
      {#each { length: most > MOST_BOXES ? 0 : most }, box (box)}<i></i>{/each}
    </span>
  </div>
{/snippet}

{#if sheet.value}
  {const { name, portrait, card, health, parts } = $derived(sheet.value)}
  <article data-theme="light" aria-label="Sheet of {name}">
    <div class="head">
      <div class="row">
        <Portrait image={portrait} />
        <h2 class="grow name">{name}</h2>
        <p class="muted">{dotted(card?.line, host.campaign.settings.name)}</p>
      </div>
    </div>
    <div class="stack">
      {#each card?.meter?.gauges ?? [] as { label, runs } (label)}
        {@render track(
          label,
          runs.reduce((all, run) => all + run.count, 0),
        )}
      {/each}
      {#if health}{@render track('Health', health.max)}{/if}
      <Parts onPaper {parts} />
      {#if card?.marks}
        <h2>Marks</h2>
        {#each card.marks as mark, index (index)}<p>{mark}</p>{:else}<p class="muted">None yet.</p>{/each}
      {/if}
    </div>
  </article>
{:else}
  <p class="bad">{sheet.error}</p>
{/if}

<style>
  /* A table's head is printed again on each page that it runs onto. */
  .head {
    display: table-header-group;
    break-inside: avoid;
  }
  .head .row {
    margin-bottom: 0.6rem;
  }
  article {
    display: table;
    width: 100%;
    table-layout: fixed;
    padding: 1.2rem;
    border-radius: var(--radius);
    background: #fff;
    color: var(--text);
  }
  article:not(:last-child) {
    break-after: page;
  }
  article :global(h2) {
    break-after: avoid;
  }
  h2 {
    font-size: 1.25rem;
  }
  .name {
    font-size: 2.2rem;
  }
  .track b {
    min-width: 7rem;
  }
  .track span {
    gap: 0.25rem;
  }
  i {
    width: 1.15rem;
    height: 1.15rem;
    border: 1px solid var(--text);
    border-radius: 0.2rem;
  }
</style>
