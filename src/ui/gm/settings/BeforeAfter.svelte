<script lang="ts">
  import type { Prospect } from '../../../core/game/game'
  import type { Compared } from '../../../core/settings/before-after'
  import { numeral, percent } from '../../../core/words'
  import type { AnyCommand } from '../../../host/games/rulebook'
  import { liveQuery } from '../host.svelte'

  /** What a command that is not yet sent would do to this campaign's sorcerers. Null while nothing is changed. */
  const { command }: { command: AnyCommand | null } = $props()

  const compared = liveQuery(() => command && { type: 'before-after', command })

  type Figure = 'chance' | 'castsADay' | 'total'
  const WORDS: Record<Figure, (amount: number | null) => string> = {
    total: (total) => numeral(total ?? 0),
    chance: (chance) => (chance === null ? 'no roll' : percent(chance)),
    castsADay: (casts) =>
      casts === null ? 'no limit' : String(Number(casts < 1 ? casts.toPrecision(2) : casts.toFixed(2))),
  }
  const worth = (row: Prospect | null, figure: Figure): number => (row ? (row[figure] ?? Infinity) : -1)
</script>

{#snippet cell({ before, after }: Compared, figure: Figure)}
  {const was = $derived(before ? WORDS[figure](before[figure] ?? null) : '—')}
  {const is = $derived(after ? WORDS[figure](after[figure] ?? null) : '—')}
  <td>
    {#if was === is}
      <span class="muted">{is}</span>
    {:else}
      {was} → <b class={worth(after, figure) > worth(before, figure) ? 'good' : 'bad'}>{is}</b>
    {/if}
  </td>
{/snippet}

<section class="stack snug" aria-label="What the change does">
  <h3>What the change does</h3>
  {#if compared.value?.length && !compared.error}
    <table class="small">
      {#each compared.value as { id, name, rows } (id)}
        <tbody>
          <tr class="who">
            <th scope="col"><bdi>{name}</bdi></th><th scope="col">
              {rows.some(({ after }) => after?.total !== undefined) ? 'Total' : 'Odds'}
            </th><th scope="col">Casts a day</th>
          </tr>
          {#each rows as row, index (index)}
            <tr>
              <td><bdi>{row.name}</bdi></td>
              {#if (row.after ?? row.before)?.total === undefined}
                {@render cell(row, 'chance')}{@render cell(row, 'castsADay')}
              {:else}
                {@render cell(row, 'total')}<td></td>
              {/if}
            </tr>
          {/each}
        </tbody>
      {/each}
    </table>
  {:else}
    <p class={['small', compared.error ? 'bad' : 'muted']}>
      {compared.error ||
        (command
          ? 'Nobody’s odds or casts a day change.'
          : 'Change a number to see odds and casts a day, before and after.')}
    </p>
  {/if}
</section>

<style>
  :is(th, td) {
    padding: 0.12rem 0 0.12rem 0.7rem;
    text-align: end;
    white-space: nowrap;
    font-variant-numeric: tabular-nums;
  }
  :is(th, td):first-child {
    padding-left: 0;
    text-align: start;
    white-space: normal;
  }
  .who th {
    padding-top: 0.4rem;
    border-bottom: 1px solid var(--line);
  }
  .who th:first-child {
    color: var(--text);
    font-weight: 600;
  }
</style>
