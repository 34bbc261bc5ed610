<script lang="ts" generics="Kind extends RecordKind">
  import { tick, type Snippet } from 'svelte'
  import { comparable, count, dotted } from '../../../core/words'
  import type { Choice } from '../../../formats/grid'
  import type { RecordKind, RecordPreview, FoundOf, RoleOf } from '../../../formats/records'
  import type { Answer, Given } from '../../../host/contract'
  import Columns from '../../widgets/Columns.svelte'
  import Dialog from '../dialogs/Dialog.svelte'
  import { request } from '../host.svelte'
  import { Form } from '../input/form.svelte'
  import { matching } from '../../matching'
  import Problems from '../tables/Problems.svelte'
  import ColumnChoices from './ColumnChoices.svelte'
  import ReadAs from './ReadAs.svelte'

  interface Props {
    kind: Kind
    given: Given[]
    roles: Record<RoleOf<Kind>, string>
    /** What is kept already. One of the same name is updated. */
    held: { name: string }[]
    /** What was placed, in a line, and the rest. */
    describe: (one: FoundOf<Kind>) => [line: string, rest: string]
    keep: (found: FoundOf<Kind>[]) => Promise<unknown>
    /** Beside the button. */
    children: Snippet<[found: FoundOf<Kind>[]]>
  }
  let { kind, given, roles, held, describe, keep, children }: Props = $props()

  const MOST_LISTED = 50
  const RIVALS = { name: ['name'], health: ['health'] } as Partial<Record<RoleOf<Kind>, RoleOf<Kind>[]>>

  /** The choice of columns is a draft, which is there again when the same source is. */
  const { fields } = new Form(
    () => ({ chosen: null as { of: string; choice: Choice<string> } | null }),
    () => [`${kind} columns`],
  )
  const source = $derived(
    given.map((one) => ('text' in one ? one.text.length : `${one.name} ${one.base64.length}`)).join(),
  )
  const choice = $derived(fields.chosen?.of === source ? $state.snapshot(fields.chosen.choice) : {})
  let typed = $state('')
  let button = $state<HTMLElement>()
  let answer = $state.raw<Answer<RecordPreview<Kind>>>()
  let isReading = $state(false)

  $effect(() => {
    if (given.length === 0) return
    let current = (isReading = true)
    void request('readRecords', kind, given, choice).then(async (read) => {
      if (!current) return
      const isFirst = !answer
      ;[answer, isReading] = [read as typeof answer, false]
      await tick()
      if (isFirst) button?.focus()
    })
    return () => (current = false)
  })

  const reading = $derived(answer?.ok ? answer.value : undefined)
  const found = $derived(reading?.found ?? [])
  const names = $derived(new Set(held.map(({ name }) => comparable(name))))
  const isHeld = ({ name }: { name: string }): boolean => names.has(comparable(name))
  const updated = $derived(found.filter(isHeld).length)
  const { doubted = [], sure = [] } = $derived(
    Object.groupBy(found, ({ problems }) => (problems.length > 0 ? 'doubted' : 'sure')),
  )
  const listed = $derived(matching([...doubted, ...sure], typed, ({ name }) => [name, '']))
  const noun = $derived(kind === 'foes' ? 'foe' : 'spell')
</script>

<Dialog title="Import {kind}" width={70} height={52} onsubmit={() => !isReading && found.length > 0 && keep(found)}>
  {#snippet tools()}
    <ReadAs {kind} {given} take={(next) => ([given, answer] = [next, undefined])} />
  {/snippet}
  {#if reading}
    <Columns>
      <div class="scroll">
        <ColumnChoices
          {reading}
          names={roles}
          rivals={RIVALS}
          chosen={choice as Choice<RoleOf<Kind>>}
          onchoose={(next) => (fields.chosen = { of: source, choice: next })}
        />
      </div>
      <div class="stack">
        <div class="row">
          <span class="grow" role="status">
            {dotted(count(found.length, noun), doubted.length > 0 && `${doubted.length} to check`)}
          </span>
          {#if found.length > 1}
            <input
              type="search"
              aria-label="Find a {noun}"
              placeholder="Find"
              bind:value={typed}
              onkeydown={(event) => event.key === 'Enter' && event.preventDefault()}
            />
          {/if}
        </div>
        <Problems problems={reading.problems} />
        <ul class="stack scroll" aria-label="What was read">
          {#each listed.slice(0, MOST_LISTED) as one (one.name)}
            {const [line, rest] = $derived(describe(one))}
            <li>
              <details open={found.length === 1}>
                <summary>
                  <b><bdi>{one.name}</bdi></b>
                  {#if isHeld(one)}<span class="muted small">updates yours</span>{/if}
                  <span class="small line">{line}</span>
                </summary>
                <p class="muted small" dir="auto">{rest || 'Nothing else is said of it.'}</p>
              </details>
              <Problems problems={one.problems} />
            </li>
          {/each}
          {#if listed.length > MOST_LISTED}
            <li class="muted">And {count(listed.length - MOST_LISTED, 'other')}. Type a name to see one.</li>
          {/if}
        </ul>
      </div>
    </Columns>
  {:else if answer && !answer.ok}
    <p class="aside bad" role="alert">{answer.error.message}</p>
  {:else}
    <p class="aside muted">
      {isReading
        ? 'Reading…'
        : 'Paste text or cells here, or drop files: CSV, JSON, a Foundry pack, YAML or Markdown. Nothing changes until you import.'}
    </p>
  {/if}
  {#snippet footer()}
    <div class="row wrap grow">{@render children(isReading ? [] : found)}</div>
    <button class="primary" bind:this={button} disabled={isReading || found.length === 0}>
      Import {found.length > 0 ? count(found.length, noun) : ''}{updated > 0 ? `, updating ${updated}` : ''}
    </button>
  {/snippet}
</Dialog>

<style>
  input {
    width: 14rem;
  }
  .line {
    display: block;
  }
  details p {
    margin-top: 0.3rem;
    white-space: pre-wrap;
  }
  .aside {
    max-width: 28rem;
    margin: auto;
    text-align: center;
  }
</style>
