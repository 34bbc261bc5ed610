<script lang="ts">
  import { untrack } from 'svelte'
  import { count } from '../../../core/words'
  import type { Reading } from '../../../formats/tables'
  import type { Given } from '../../../host/contract'
  import Columns from '../../widgets/Columns.svelte'
  import Dialog from '../dialogs/Dialog.svelte'
  import ColumnChoices from '../drop/ColumnChoices.svelte'
  import ReadAs from '../drop/ReadAs.svelte'
  import { live, request, send } from '../host.svelte'
  import FoundTable from './FoundTable.svelte'
  import Hint from './Hint.svelte'
  import { Importing, MOST_TABLES, readingsOf, RIVALS, ROLES } from './importing.svelte'
  import { inPlay } from './names'

  interface Props {
    /** With none, it goes on from where the GM left off. */
    given: Given[]
    onkept?: (id: string | undefined) => void
  }
  const { given, onkept }: Props = $props()

  /** A longer paste is read, but would make the box slow. */
  const MOST_EDITABLE = 200_000
  const TYPING_PAUSE_MS = 120

  const importing = new Importing()
  untrack(() => given.length > 0 && importing.take(given))
  let waiting = $state(false)
  const listed = live(() => request('listTables'))
  const tables = $derived(inPlay(listed.value))

  const { source, readings, error } = $derived(importing)
  const text = $derived(source && ('text' in source ? source.text : null))
  const editable = $derived(!source ? '' : text !== null && text.length <= MOST_EDITABLE ? text : null)
  const all = $derived(importing.candidates(tables))
  const candidates = $derived(all.slice(0, MOST_TABLES))
  const byReading = $derived(Map.groupBy(candidates, ({ reading }) => reading))
  const taken = $derived(candidates.map(({ fate }) => fate))
  const keeping = $derived(candidates.filter(({ fate }) => fate !== 'skip'))
  const replacing = $derived(keeping.filter(({ fate }) => fate !== 'extra').length)
  /** Grids with no rolls wait below the rest. Each stays where it is while the GM works on it. */
  const rollless = $derived(readings.filter(({ isGuessed }) => !isGuessed).slice(0, MOST_TABLES))
  const guessed = $derived(readings.filter(({ isGuessed }) => isGuessed).slice(0, MOST_TABLES))

  $effect(() => {
    const [read, choices] = $state.snapshot([source, importing.fields.choices] as const)
    let current = true
    waiting = true
    const timer = setTimeout(async () => {
      const answer = read ? await readingsOf(read, choices) : null
      if (!current) return
      if (answer) importing.error = answer.ok ? '' : answer.error.message
      importing.readings = answer?.ok ? answer.value : []
      waiting = false
    }, TYPING_PAUSE_MS)
    return () => {
      current = false
      clearTimeout(timer)
    }
  })

  async function keep(): Promise<boolean> {
    const done = await send({
      type: 'table.set',
      tables: keeping.map(({ name, fate, found: { dice, rows } }) => ({
        id: /^replace (.+)/.exec(fate)?.[1],
        name,
        dice,
        // A row must have text, and to leave out a blank one would open a gap.
        rows: rows.map((row) => ({ ...row, text: row.text.trim() || '—' })),
      })),
    })
    if (!done) return false
    onkept?.(done.result.ids[0])
    return true
  }
</script>

{#snippet card(reading: Reading)}
  <div class="stack card">
    {#if reading.columns.length > 0}
      <ColumnChoices
        {reading}
        names={ROLES}
        rivals={RIVALS}
        chosen={importing.fields.choices[reading.id]}
        onchoose={(choice) => (importing.fields.choices[reading.id] = choice)}
      />
    {/if}
    {#each byReading.get(reading) ?? [] as candidate (candidate.id)}
      <FoundTable {candidate} {importing} {tables} {taken} />
    {/each}
  </div>
{/snippet}

<Dialog title="Import tables" width={70} height={52} onsubmit={keep}>
  {#snippet tools()}
    <ReadAs kind="tables" given={source ? [source] : []} take={(next) => importing.take(next)} />
  {/snippet}
  <Columns>
    <div class="stack">
      <textarea
        class="grow"
        aria-label="Text to import"
        data-source
        spellcheck="false"
        placeholder={editable === null
          ? `Read from ${source && 'name' in source ? source.name : 'a long paste'}.\n\nPaste here, or drop a file, to read another.`
          : 'Paste tables here, or drop a file.\n\nd6 Omens\n1-3 A crow on the sill\n4-6 Milk turns'}
        bind:value={
          () => editable ?? '', (typed) => ([importing.source, importing.error] = [typed ? { text: typed } : null, ''])
        }></textarea>
      <button type="button" disabled={!source && !error} onclick={() => importing.take([])}>Start over</button>
    </div>
    <div class="stack scroll">
      {#each guessed as reading (reading.id)}{@render card(reading)}{/each}
      {#if rollless.length > 0}
        <details open={guessed.length === 0}>
          <summary class="muted">
            {count(rollless.length, 'grid')} with no rolls. Choose a result column to import one.
          </summary>
          <div class="stack">
            {#each rollless as reading (reading.id)}{@render card(reading)}{/each}
          </div>
        </details>
      {/if}
      {#if readings.length === 0}
        <p class={['aside', error ? 'bad' : 'muted']} role={error ? 'alert' : null}>
          {error ||
            'Wiki markup, Markdown, cells from a spreadsheet, CSV, a list copied from a PDF, or a Foundry table. ' +
              'What is read shows here, and nothing changes until you import it.'}
        </p>
      {/if}
      {#if all.length > MOST_TABLES}
        <p class="bad">{count(all.length - MOST_TABLES, 'more table')} will not fit in one import. Split the source.</p>
      {/if}
    </div>
  </Columns>
  {#snippet footer()}
    <div class="grow"><Hint systems={tables.map(({ system }) => system)} /></div>
    <button class="primary" disabled={waiting || keeping.length === 0}>
      Import {keeping.length > 0 ? count(keeping.length, 'table') : ''}{replacing > 0 ? `, replacing ${replacing}` : ''}
    </button>
  {/snippet}
</Dialog>

<style>
  textarea {
    font:
      0.88rem/1.5 ui-monospace,
      monospace;
    resize: none;
  }
  .card {
    padding: 0.6rem 0.7rem 0.4rem;
    border: 1px solid var(--line);
    border-radius: var(--radius);
  }
  summary {
    padding-block: 0.4rem;
  }
  .aside {
    max-width: 28rem;
    margin: auto;
    line-height: 1.5;
    text-align: center;
  }
</style>
