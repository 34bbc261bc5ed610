<script lang="ts">
  import type { SheetPart } from '../../core/game/seat'
  import Finder from '../widgets/Finder.svelte'

  /** A game's own part of a sheet, on a phone or on paper. */
  const { parts, onPaper }: { parts: SheetPart[]; onPaper?: boolean } = $props()
</script>

{#each parts as { title, head, rows, note } (title)}
  <section class="card" aria-label={title}>
    <h2>{title}</h2>
    {#snippet table(shown: readonly string[][])}
      <table class={{ grid: (head?.length ?? 0) > 3 }}>
        {#if head}
          <thead>
            <tr>
              {#each head as cell, index (index)}<th scope="col">{cell}</th>{/each}
            </tr>
          </thead>
        {/if}
        <tbody>
          {#each shown as [first, ...rest], row (row)}
            <tr>
              <th scope="row">{first}</th>{#each rest as cell, index (index)}<td>{cell}</td>{/each}
            </tr>
          {/each}
        </tbody>
      </table>
    {/snippet}
    {#if onPaper}{@render table(rows)}{:else}
      <Finder
        label="Find in {title}"
        items={rows}
        textsOf={([name = '', more = '']) => [name, more]}
        children={table}
      />
    {/if}
    {#if note}<p class="muted small">{note}</p>{/if}
  </section>
{/each}

<style>
  tr {
    break-inside: avoid;
  }
  h2 {
    font-size: 1.25rem;
  }
  table {
    width: 100%;
    margin-block: 0.3rem;
  }
  .grid {
    font-size: 0.86em;
  }
  th,
  td {
    padding: 0.35em 0.4em 0.35em 0;
    text-align: start;
    vertical-align: top;
    white-space: pre-line;
    overflow-wrap: break-word;
  }
  tbody th {
    overflow-wrap: anywhere;
    min-width: 5.6em;
  }
  tbody tr {
    border-top: 1px solid var(--line);
  }
</style>
