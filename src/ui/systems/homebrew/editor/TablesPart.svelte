<script lang="ts">
  import { count, dotted } from '../../../../core/words'
  import type { GameDocument } from '../../../../systems/homebrew/document'
  import { MOST } from '../../../../systems/homebrew/words'
  import { attempt, live, request } from '../../../gm/host.svelte'
  import { filling } from '../../../gm/input/type-ahead'
  import { newId } from './blanks'
  import GameField from './GameField.svelte'
  import List from './List.svelte'

  let { game = $bindable() }: { game: GameDocument } = $props()

  const own = live(() => request('listTables'))

  function copy({ currentTarget: select }: { currentTarget: HTMLSelectElement }): void {
    const id = select.value
    filling(async () => {
      const answer = await attempt('keptTable', id)
      select.value = ''
      if (answer.ok) game.tables.push({ id: newId(), ...answer.value.table })
    })
  }

  function nextRow({ rows }: GameDocument['tables'][number]): (typeof rows)[number] {
    const from = (rows.at(-1)?.to ?? 0) + 1
    return { from, to: from, text: '' }
  }
</script>

<p class="muted small">
  An outcome may call for a roll on one of these. End a row with “(effect: 1d4 damage)” to apply that, or with “Mark:
  ash in the hair” to give a Mark.
</p>
<List
  bind:items={game.tables}
  path="tables"
  noun="a table"
  most={MOST.tables}
  summary={({ name, dice, rows }) => dotted(name || 'Unnamed', dice, count(rows.length, 'row'))}
  blank={() => ({ id: newId(), name: '', dice: 'd6', rows: [{ from: 1, to: 6, text: '' }] })}
>
  {#snippet fields(table, at)}
    <GameField label="Name" path="{at}.name" span={2} bind:value={table.name} />
    <GameField label="Dice" path="{at}.dice" bind:value={table.dice} />
    <List bind:items={table.rows} path="{at}.rows" noun="a row" most={MOST.rows} inner blank={() => nextRow(table)}>
      {#snippet fields(row, within)}
        <div class="line across">
          <GameField label="From" path="{within}.from" number bind:value={row.from} />
          <GameField label="To" path="{within}.to" number bind:value={row.to} />
          <GameField label="Result" path="{within}.text" bind:value={row.text} />
        </div>
      {/snippet}
    </List>
  {/snippet}
</List>
{#if own.value?.length}<select
    aria-label="Copy one of the campaign’s random tables"
    disabled={game.tables.length >= MOST.tables}
    onchange={copy}
  >
    <option value="">Or copy one of the campaign’s random tables…</option>
    {#each own.value as { id, name } (id)}<option value={id}>{name}</option>{/each}
  </select>{/if}

<style>
  .line {
    display: grid;
    grid-template-columns: 4.5rem 4.5rem 1fr;
    gap: 0.5rem;
  }
  select {
    flex: none;
  }
</style>
