<script lang="ts" module>
  import type { ExportRequest } from '../../../host/contract'

  export type Contents = Pick<ExportRequest, 'sessions' | 'book' | 'sorcerer'>
</script>

<script lang="ts">
  import { untrack } from 'svelte'
  import Field from '../../widgets/Field.svelte'
  import SelectField from '../../widgets/SelectField.svelte'
  import { liveQuery, host } from '../host.svelte'

  /** What to export: one session to start with, and then several, all, or a game's book. */
  const { session, onchoose }: { session: number; onchoose: (contents: Contents) => void } = $props()

  const sessions = liveQuery(() => ({ type: 'sessions' }))
  const allBooks = liveQuery(() => ({ type: 'books' }))
  const { sorcerers } = $derived(host.campaign)
  const books = $derived(allBooks.value?.filter((book) => sorcerers.some(({ system }) => system === book.system)) ?? [])
  const titles = $derived(new Map(sessions.value?.map(({ number, title }) => [number, title])))
  const numbers = $derived(sessions.value?.map(({ number }) => number).toReversed() ?? [session])
  const titleOf = (number: number): string => titles.get(number) ?? `Session ${number}`

  const start = untrack(() => session)
  /** A session's number, `several`, `all`, or `book` and its id. */
  let chosen = $state<number | string>(start)
  let from = $state(Math.max(1, start - 1))
  let to = $state(start)
  let sorcerer = $state('')

  const book = $derived(books.find(({ id }) => `book ${id}` === chosen))
  const subjects = $derived(book?.personal ? sorcerers.filter(({ system }) => system === book.system) : [])

  function contents(): Contents {
    if (book) return { book: book.id, sorcerer: subjects.find(({ id }) => id === sorcerer)?.id }
    if (typeof chosen === 'number') return { sessions: [chosen] }
    if (chosen === 'all') return {}
    return { sessions: Array.from({ length: Math.abs(to - from) + 1 }, (_, index) => Math.min(from, to) + index) }
  }
</script>

<div class="stack" onchange={() => onchoose(contents())}>
  <Field label="What to export">
    <select bind:value={chosen}>
      <option value="all">All sessions</option>
      {#if numbers.length > 1}<option value="several">Several sessions…</option>{/if}
      {#each books as { id, title } (id)}<option value="book {id}">{title}</option>{/each}
      <optgroup label="One session">
        {#each numbers as number (number)}<option value={number}>{titleOf(number)}</option>{/each}
      </optgroup>
    </select>
  </Field>
  {#if chosen === 'several'}
    <SelectField label="From" options={numbers} name={titleOf} bind:value={from} />
    <SelectField label="Through" options={numbers} name={titleOf} bind:value={to} />
  {:else if book?.personal}
    <SelectField
      label="Whose"
      options={['', ...subjects.map(({ id }) => id)]}
      name={(id) => subjects.find((one) => one.id === id)?.name ?? 'Everyone’s'}
      bind:value={sorcerer}
    />
  {/if}
</div>
