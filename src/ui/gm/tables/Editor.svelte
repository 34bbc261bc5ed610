<script lang="ts">
  import Plus from '~icons/lucide/plus'
  import X from '~icons/lucide/x'
  import { tick, untrack } from 'svelte'
  import type { RandomTable } from '../../../core/tables/random-table'
  import { LIMITS } from '../../../core/words'
  import type { ListedTable } from '../../../host/contract'
  import TextField from '../../widgets/TextField.svelte'
  import Dialog from '../dialogs/Dialog.svelte'
  import { live, livePreview, request, send } from '../host.svelte'
  import DraftUndo from '../input/DraftUndo.svelte'
  import { Form } from '../input/form.svelte'
  import Hint from './Hint.svelte'
  import { plainName } from './names'
  import Problems from './Problems.svelte'

  interface Props {
    /** With none, it makes a new table. */
    kept: (ListedTable & { table: RandomTable }) | null
    onkept: (id: string | undefined) => void
  }
  const { kept, onkept }: Props = $props()

  const start = untrack(() => kept?.table) ?? { name: '', dice: 'd6', rows: [{ from: 1, to: 1, text: '' }] }
  const form = new Form(
    () => ({ ...start, name: plainName(start.name) }),
    () => (kept?.own ? ['table', 'tables', kept.id] : [`table ${kept?.id ?? ''}`]),
  )
  const table = form.fields

  const checked = live(() => {
    // Only the numbers bear on gaps and overlaps, so typing a row's words asks nothing.
    const rows = table.rows.map(({ from, to }) => ({ from, to, text: '' }))
    return rows.every(({ from, to }) => from !== null && to !== null)
      ? request('checkTable', { name: '', dice: table.dice, rows })
      : null
  })
  const diceTried = livePreview(() => ({
    type: 'table.set',
    tables: [{ name: 'Trial', dice: table.dice, rows: [{ from: 1, to: 1, text: 'Trial' }] }],
  }))
  const problems = $derived(diceTried.error ? ['Write the dice like d66, d100 or 2d6.'] : (checked.value ?? []))
  let list: HTMLElement

  async function focusRow(index: number): Promise<void> {
    await tick()
    list.querySelectorAll('textarea')[Math.min(index, table.rows.length - 1)]?.focus()
  }

  function addRow(): void {
    const last = Math.max(0, ...table.rows.map(({ to }) => to))
    // A d66 goes from 16 to 21.
    const next = table.dice === 'd66' && last % 10 === 6 ? last + 5 : last + 1
    void focusRow(table.rows.push({ from: next, to: next, text: '' }))
  }

  function removeRow(index: number): void {
    table.rows.splice(index, 1)
    void focusRow(index)
  }

  /** Enter goes on to the next row, and makes one after the last. */
  function pressed(event: KeyboardEvent, index: number): void {
    if (event.key !== 'Enter' || event.shiftKey || event.isComposing) return
    event.preventDefault()
    if (index < table.rows.length - 1) void focusRow(index + 1)
    else if (table.rows[index]?.text.trim()) addRow()
  }

  async function keep(): Promise<boolean> {
    if (diceTried.error) return false
    const rows = table.rows.filter(({ text }) => text.trim()).sort((a, b) => a.from - b.from)
    const done = await send({ type: 'table.set', tables: [{ ...table, rows, id: kept?.id }] })
    if (!done) return false
    onkept(done.result.ids[0])
    return true
  }
</script>

<Dialog title={kept ? 'Edit the table' : 'A new table'} width={70} height={52} submit="Keep the table" onsubmit={keep}>
  {#snippet tools()}<DraftUndo bind:draft={form.fields} />{/snippet}
  <div class="title">
    <TextField label="Name" required bind:value={table.name} />
    <TextField
      label="Dice"
      placeholder="d66, d100, 2d6"
      required
      bind:value={() => table.dice, (dice = '') => (table.dice = dice.trim().toLowerCase())}
    />
  </div>
  <Hint systems={[kept?.system ?? null]} />
  <div class="line muted small" aria-hidden="true">
    <span>Row</span><span>From</span><span>To</span><span>What happens</span>
  </div>
  <ol class="scroll grow" bind:this={list}>
    {#each table.rows as row, index (row)}
      {const label = $derived(`Row ${index + 1}`)}
      <li class="line">
        <span class="muted small place" aria-hidden="true">{index + 1}</span>
        <input type="number" aria-label="{label}, from" required bind:value={row.from} />
        <input type="number" aria-label="{label}, to" required min={row.from} bind:value={row.to} />
        <textarea
          aria-label="{label}, text"
          rows="1"
          required={index === 0 && table.rows.every(({ text }) => !text.trim())}
          placeholder="A row left empty is not kept"
          maxlength={LIMITS.text}
          bind:value={row.text}
          onkeydown={(event) => pressed(event, index)}></textarea>
        <button
          type="button"
          class="quiet"
          aria-label="Remove row {index + 1}"
          title="Remove row {index + 1}"
          disabled={table.rows.length === 1}
          onclick={() => removeRow(index)}
        >
          <X />
        </button>
      </li>
    {/each}
  </ol>
  <Problems {problems} />
  {#snippet footer()}
    <button type="button" data-repeats disabled={table.rows.length >= LIMITS.tableRows} onclick={addRow}>
      <Plus />Add a row
    </button>
  {/snippet}
</Dialog>

<style>
  .title {
    display: grid;
    grid-template-columns: minmax(0, 1fr) 9rem;
    gap: 0.7rem;
  }
  .line {
    display: grid;
    grid-template-columns: 2.2rem 5rem 5rem minmax(0, 1fr) 2rem;
    align-items: start;
    gap: 0.35rem;
    padding: 3px;
  }
  .place {
    line-height: var(--control);
  }
  ol {
    margin-top: -0.6rem;
  }
  li {
    content-visibility: auto;
    contain-intrinsic-height: auto 2.5rem;
  }
  textarea {
    padding-block: 0.35em;
    field-sizing: content;
    resize: none;
  }
</style>
