<script lang="ts">
  import Dices from '~icons/lucide/dices'
  import Import from '~icons/lucide/import'
  import Plus from '~icons/lucide/plus'
  import { untrack } from 'svelte'
  import type { DrawnRow } from '../../../core/tables/draw'
  import { count, dotted } from '../../../core/words'
  import type { Given, ListedTable } from '../../../host/contract'
  import Columns from '../../widgets/Columns.svelte'
  import Toggle from '../../widgets/Toggle.svelte'
  import Dialog from '../dialogs/Dialog.svelte'
  import { open } from '../dialogs/overlays.svelte'
  import DropTarget from '../drop/DropTarget.svelte'
  import { copyText, saveText } from '../export/copy-and-save'
  import { attempt, live, request, send } from '../host.svelte'
  import { people } from '../people/people.svelte'
  import Editor from './Editor.svelte'
  import ImportTables from './Import.svelte'
  import { inPlay, plainName, purposeOf } from './names'
  import Problems from './Problems.svelte'
  import Rows from './Rows.svelte'

  const all = live(() => request('listTables'))
  const tables = $derived(inPlay(all.value))

  let chosenId = $state<string>()
  let typed = $state<number | null>(null)
  let isPublic = $state(false)
  let said = $state('')
  /** Whom a row's effect befalls. */
  let character = $state('')

  const chosen = $derived(tables.find(({ id }) => id === chosenId) ?? tables[0])
  const stamp = $derived(chosen?.stamp)
  /** Fetched when another table is chosen or this one changes, and not after each roll. */
  const opened = $derived(stamp ? untrack(() => chosen && request('keptTable', chosen.id)) : undefined)
  /** The last roll on the chosen table, as it is now. */
  let drawn = $derived.by<DrawnRow | null>(() => {
    void stamp
    return null
  })

  function choose(id: string | undefined): void {
    ;[chosenId, typed, said, character] = [id, null, '', '']
  }

  const importFrom = (given: Given[]): void => open(ImportTables, { given, onkept: choose })

  async function edit(listed: ListedTable): Promise<void> {
    const answer = await attempt('keptTable', listed.id)
    if (answer.ok) open(Editor, { kept: { ...listed, table: answer.value.table }, onkept: choose })
  }

  async function roll(): Promise<void> {
    if (!chosen) return
    const visibility = isPublic ? 'public' : 'gm'
    const done = await send({
      type: 'table.roll',
      table: chosen.id,
      result: typed ?? undefined,
      character: character || undefined,
      visibility,
    })
    if (done) [drawn, typed, said] = [done.result, null, '']
  }

  async function remove({ id, slot, name }: ListedTable): Promise<void> {
    if (!(await send({ type: 'table.remove', table: id }))) return
    said = `${slot ? 'Cresset’s own is back' : `${name} is removed`}. Undo takes that back.`
    document.querySelector<HTMLElement>('#import-tables')?.focus()
  }

  async function handOver({ id, name }: ListedTable, how: 'copy' | 'save'): Promise<void> {
    const answer = await attempt('keptTable', id)
    if (!answer.ok) return
    const { written } = answer.value
    const stem =
      plainName(name)
        .replace(/[^\p{L}\p{M}\p{N}]+/gu, ' ')
        .slice(0, 60)
        .trim() || 'Table'
    said = await (how === 'copy'
      ? copyText(written, 'the table, ready to import elsewhere')
      : saveText(`${stem}.json`, 'application/json', written))
  }

  function origin(kept: ListedTable): string | false {
    if (!kept.own) return 'Cresset’s own'
    return kept.slot ? `yours, as ${purposeOf(kept)}` : 'extra'
  }
</script>

<DropTarget take={importFrom} />

<Dialog title="Random tables" width={70} height={52} onsubmit={roll}>
  <Columns>
    <ul class="scroll" aria-label="Tables">
      {#each tables as kept (kept.id)}
        <li>
          <button type="button" class="item" aria-current={kept === chosen} onclick={() => choose(kept.id)}>
            <span>{plainName(kept.name)}</span>
            <span class="muted small">{dotted(kept.dice, origin(kept))}</span>
          </button>
        </li>
      {/each}
    </ul>
    {#if chosen}
      {const { name, dice, size } = $derived(chosen)}
      <section class="stack" aria-label={name}>
        <div class="row">
          <button class="primary" {@attach (button) => button.focus()}>
            <Dices />{typed === null ? `Roll ${dice}` : 'Look it up'}
          </button>
          <input type="number" aria-label="Your own roll" placeholder="Or type a roll" bind:value={typed} />
          <Toggle label="Show the players" bind:on={isPublic} />
          <span class="grow muted small clip size">{count(size, 'row')}</span>
        </div>
        <div role="status">
          {#if drawn}<p class="row drawn"><b class="serif whole">{drawn.result}</b>{drawn.text}</p>{/if}
        </div>
        {#await opened then answer}
          {#if answer?.ok}
            {#if answer.value.hasEffects}
              <label class="row">
                <span class="muted whole">Its effect befalls</span>
                <select bind:value={character}>
                  <option value="">Nobody</option>
                  {#each people.labeled as { id, label } (id)}<option value={id}>{label}</option>{/each}
                </select>
              </label>
            {/if}
            <Problems problems={answer.value.problems} />
            <!-- It scrolls, so the keyboard must reach it. -->
            <!-- svelte-ignore a11y_no_noninteractive_tabindex -->
            <div class="scroll grow rows" role="group" aria-label="Rows" tabindex="0">
              <Rows rows={answer.value.table.rows} result={drawn?.result} />
            </div>
          {/if}
        {/await}
      </section>
    {:else if all.value}
      <p class="muted empty">No tables yet. Paste or drop one here, from a wiki, a spreadsheet, a PDF or Foundry.</p>
    {/if}
  </Columns>
  {#snippet footer()}
    <button type="button" id="import-tables" data-first onclick={() => importFrom([])}><Import />Import…</button>
    <button type="button" onclick={() => open(Editor, { kept: null, onkept: choose })}><Plus />New table</button>
    <p class="grow clip good" role="status">{said}</p>
    {#if chosen}
      <button type="button" onclick={() => edit(chosen)}>Edit</button>
      <button type="button" onclick={() => handOver(chosen, 'copy')}>Copy</button>
      <button type="button" onclick={() => handOver(chosen, 'save')}>Save</button>
      {#if chosen.own}
        <button type="button" onclick={() => remove(chosen)}>{chosen.slot ? 'Restore Cresset’s own' : 'Remove'}</button>
      {/if}
    {/if}
  {/snippet}
</Dialog>

<style>
  button.item {
    display: grid;
    gap: 0;
    padding-block: 0.4rem;
    outline-offset: -2px;
  }
  input,
  select {
    width: 9.5rem;
  }
  .size {
    text-align: end;
  }
  section [role='status']:not(:has(p)) {
    margin-top: -0.6rem;
  }
  .drawn {
    gap: 0.8rem;
    max-height: 8rem;
    padding: 0.5rem 0.8rem;
    overflow: hidden;
    border: 1px solid var(--fire);
    border-radius: var(--radius);
    font-size: 1.08rem;
  }
  b {
    color: var(--fire);
    font-size: 2rem;
    line-height: 1;
  }
  .rows {
    border-top: 1px solid var(--line);
    outline-offset: -2px;
  }
  .empty {
    grid-area: 1 / 1 / 2 / -1;
    place-self: center;
  }
</style>
