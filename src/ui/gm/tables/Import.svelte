<script lang="ts">
  import FolderOpen from '~icons/lucide/folder-open'
  import { untrack } from 'svelte'
  import { count, LIMITS } from '../../../core/words'
  import type { FoundTable } from '../../../formats/tables'
  import Columns from '../../widgets/Columns.svelte'
  import Dialog from '../Dialog.svelte'
  import { send } from '../host.svelte'
  import Found, { type Fate } from './Found.svelte'
  import Hint from './Hint.svelte'
  import Intake from './Intake.svelte'
  import { likelyReplaced, plainName, type KeptTable } from './kept'
  import { tablesIn, type Source } from './source'

  interface Props {
    given: Source
    tables: KeptTable[]
    onkept: (id: string | undefined) => void
  }
  const { given, tables, onkept }: Props = $props()

  interface Candidate {
    found: FoundTable
    name: string
    fate: Fate
  }

  /** As many as one command takes. */
  const MOST_TABLES = 200
  /** A longer paste is read, but would make the box slow. */
  const MOST_EDITABLE = 200_000
  const TYPING_PAUSE_MS = 120

  let source = $state.raw(untrack(() => given))
  let candidates = $state<Candidate[]>([])
  let beyond = $state(0)
  let error = $state('')
  let reading = $state(false)
  let picker: HTMLInputElement

  const editable = $derived(typeof source === 'string' && source.length <= MOST_EDITABLE ? source : null)
  const fates = $derived(candidates.map(({ fate }) => fate))
  const keeping = $derived(candidates.filter(({ fate }) => fate !== 'skip'))
  const replacing = $derived(keeping.filter(({ fate }) => fate !== 'extra').length)

  function offer(all: FoundTable[]): void {
    const earlier = candidates.filter(({ found }) => found.rows.length > 0)
    const offered: Candidate[] = []
    for (const found of all.slice(0, MOST_TABLES)) {
      // A row must have text, and to leave out a blank one would open a gap.
      for (const row of found.rows) row.text = row.text.trim() || '—'
      // Mending a line of the source does not undo the GM's choices.
      const at = earlier.findIndex((one) => one.found.name === found.name)
      const [was] = at < 0 ? [] : earlier.splice(at, 1)
      const replaced = likelyReplaced(found.name, tables)
      let fate: Fate = was?.fate ?? (replaced ? `replace ${replaced.id}` : 'extra')
      if (fate !== 'skip' && offered.some((other) => other.fate === fate)) fate = 'extra'
      if (found.rows.length === 0 || found.rows.length > LIMITS.tableRows) fate = 'skip'
      offered.push({ found, fate, name: was?.name ?? plainName(found.name).slice(0, LIMITS.name) })
    }
    candidates = offered
    beyond = all.length - offered.length
  }

  $effect(() => {
    const read = source
    reading = true
    const timer = setTimeout(async () => {
      const answer = read ? await tablesIn(read) : null
      if (read !== source) return
      error = answer?.ok === false ? answer.error.message : ''
      offer(answer?.ok ? answer.value : [])
      reading = false
    }, TYPING_PAUSE_MS)
    return () => clearTimeout(timer)
  })

  function take(next: Source): void {
    if (next === source) return
    candidates = []
    source = next
  }

  function picked(): void {
    const file = picker.files?.[0]
    if (file) take(file)
    // So that the same file, once mended, can be chosen again.
    picker.value = ''
  }

  async function keep(): Promise<boolean> {
    const done = await send({
      type: 'table.set',
      tables: keeping.map(({ name, fate, found: { dice, rows } }) => ({
        id: /^replace (.+)/.exec(fate)?.[1],
        name,
        dice,
        rows,
      })),
    })
    if (done) onkept(done.result.ids[0])
    return Boolean(done)
  }
</script>

<Intake {take} />

<Dialog title="Import tables" width={70} height={52} onsubmit={keep}>
  <Columns>
    <div class="stack">
      <textarea
        class="grow"
        aria-label="Text to import"
        spellcheck="false"
        placeholder={editable === null
          ? `Read from ${source instanceof File ? source.name : 'a long paste'}.\n\nPaste here, or drop a file, to read another.`
          : 'Paste tables here, or drop a file.\n\nd6 Omens\n1-3 A crow on the sill\n4-6 Milk turns'}
        bind:value={() => editable ?? '', (typed) => (source = typed)}></textarea>
      <button type="button" onclick={() => picker.click()}><FolderOpen />Choose a file…</button>
      <input type="file" hidden bind:this={picker} onchange={picked} />
    </div>
    <div class="stack scroll">
      {#each candidates as candidate (candidate)}
        <Found
          found={candidate.found}
          bind:name={candidate.name}
          bind:fate={candidate.fate}
          {tables}
          taken={fates}
          alone={candidates.length === 1}
        />
      {:else}
        <p class={['aside', error ? 'bad' : 'muted']} role={error ? 'alert' : null}>
          {error ||
            'Wiki markup, Markdown, cells from a spreadsheet, CSV, a list copied from a PDF, or a Foundry table. ' +
              'What is read shows here, and nothing changes until you import it.'}
        </p>
      {/each}
      {#if beyond > 0}<p class="bad">
          {count(beyond, 'more table')} will not fit in one import. Split the source.
        </p>{/if}
    </div>
  </Columns>
  {#snippet footer()}
    <div class="grow"><Hint systems={tables.map(({ system }) => system)} /></div>
    <button class="primary" disabled={reading || keeping.length === 0}>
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
  .aside {
    max-width: 28rem;
    margin: auto;
    line-height: 1.5;
    text-align: center;
  }
</style>
