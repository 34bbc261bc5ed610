<script lang="ts">
  import type { TableRow } from '../../../core/tables/random-table'

  /** `result` lights the row that it falls in. */
  const { rows, result }: { rows: TableRow[]; result?: number | undefined } = $props()

  const drawn = $derived(result === undefined ? -1 : rows.findIndex(({ from, to }) => from <= result && result <= to))
</script>

<table>
  <tbody>
    {#each rows as { from, to, text }, index (index)}
      <tr
        aria-current={index === drawn || null}
        {@attach (row) => void (index === drawn && row.scrollIntoView({ block: 'nearest' }))}
      >
        <th scope="row">{from === to ? from : `${from}–${to}`}</th>
        <td>{text.trim() || '—'}</td>
      </tr>
    {/each}
  </tbody>
</table>

<style>
  table {
    width: 100%;
  }
  tr + tr {
    border-top: 1px solid var(--line);
  }
  tr[aria-current] {
    background: var(--ember);
  }
  th,
  td {
    padding: 0.3rem 0.5rem;
    vertical-align: baseline;
  }
  th {
    width: 4.2rem;
    font-variant-numeric: tabular-nums;
    text-align: end;
    white-space: nowrap;
  }
</style>
