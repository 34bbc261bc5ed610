<script lang="ts">
  import { numeral } from '../../../core/words'
  import Dialog from '../../gm/dialogs/Dialog.svelte'
  import { liveQuery } from '../../gm/host.svelte'

  const forecast = liveQuery(() => ({ type: 'homebrew.forecast' }))
</script>

<Dialog title="Forecast" width={62}>
  <p class="muted small" data-first tabindex="-1">
    What each will have if nothing more is cast: after a wait, or after a rest begun now.
  </p>
  <!-- svelte-ignore a11y_no_noninteractive_tabindex -->
  <div class="scroll" tabindex="0" role="region" aria-label="Each sorcerer’s forecast">
    <table class="small">
      {#each forecast.value ?? [] as { id, name, moments, rows } (id)}
        <tbody>
          <tr class="who">
            <th scope="col" class="serif"><bdi>{name}</bdi></th>
            <th scope="col">All back by</th>
            {#each moments as moment, nth (nth)}<th scope="col">{moment}</th>{/each}
          </tr>
          {#each rows as row, nth (nth)}
            <tr>
              <th scope="row">{row.name}, of {row.max}</th>
              <td class="muted">{row.full || '—'}</td>
              {#each row.values as value, at (at)}
                <td>
                  <span style:--share="{(100 * Math.max(0, value)) / (row.max || 1)}%" class={{ fills: row.fills }}>
                    {numeral(value)}
                  </span>
                </td>
              {/each}
            </tr>
          {/each}
        </tbody>
      {/each}
    </table>
  </div>
</Dialog>

<style>
  p {
    outline: 0;
  }
  table {
    width: 100%;
  }
  :is(th, td) {
    padding: 0.12rem 0.25rem;
    text-align: center;
    white-space: nowrap;
  }
  th:first-child {
    text-align: start;
  }
  .who th {
    padding-top: 0.7rem;
  }
  .who .serif {
    color: var(--text);
    font-size: 1.15rem;
  }
  span {
    --bar: var(--ember);
    display: block;
    padding: 0.15rem;
    border-radius: 0.3rem;
    background: linear-gradient(to right, var(--bar) var(--share), var(--ground) 0);
    font-variant-numeric: tabular-nums;
  }
  .fills {
    --bar: var(--alarm);
  }
</style>
