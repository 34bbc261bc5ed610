<script lang="ts">
  import { tick, untrack } from 'svelte'
  import { ENTRY_KINDS, LIMITS, type EntryKind } from '../../../core/words'
  import Toggle from '../../widgets/Toggle.svelte'
  import Dialog from '../dialogs/Dialog.svelte'
  import { liveQuery } from '../host.svelte'
  import Lines from './Lines.svelte'
  import { Pages, type Filter } from './pages.svelte'

  const KINDS: Record<EntryKind, string> = {
    cast: 'Casts',
    consequence: 'Consequences',
    mark: 'Marks',
    note: 'Notes',
    whisper: 'Whispers',
    picture: 'Pictures',
    roll: 'Rolls',
    timer: 'Timers',
    time: 'Time and scenes',
    fight: 'Fights and wounds',
    sheet: 'Bookkeeping',
    session: 'Sessions’ ends',
  }

  const sessions = liveQuery(() => ({ type: 'sessions' }))
  const characters = liveQuery(() => ({ type: 'characters' }))
  const titles = $derived(new Map(sessions.value?.map(({ number, title }) => [number, title])))
  const titleOf = (session: number): string => titles.get(session) ?? `Session ${session}`

  const everything = { text: '', character: undefined, kind: undefined, session: undefined, secret: false }
  let filter = $state<Filter & { secret: boolean }>({ ...everything })
  const isNarrowed = $derived(Object.values(filter).some(Boolean))

  // The last results stay until the next have come, so that typing does not flicker.
  let pages = $state.raw<Pages>()
  $effect(() => {
    const next = new Pages({ ...filter })
    let current = true
    void untrack(() => next.cover(0, 0)).then(() => current && (pages = next))
    return () => (current = false)
  })

  let search: HTMLInputElement
  let results: HTMLElement

  const stops = (): HTMLElement[] => [search, ...results.querySelectorAll<HTMLElement>('li button.item')]
  const focused = (): number => stops().indexOf(document.activeElement as HTMLElement)

  /** Moves down the rows from the search box, and back up to it. */
  function step(by: number): void {
    stops()[focused() + by]?.focus()
  }

  /** A focused row that leaves the list hands the focus to the one that takes its place. */
  async function keepFocus(at: number): Promise<void> {
    await tick()
    if (document.activeElement !== document.body) return
    const left = stops()
    left[Math.min(at, left.length - 1)]?.focus()
  }

  $effect.pre(() => {
    const at = pages?.lines ? focused() : -1
    if (at > 0) void keepFocus(at)
  })

  function arrow(event: KeyboardEvent): void {
    const by = { ArrowDown: 1, ArrowUp: -1 }[event.key]
    if (!by) return
    event.preventDefault()
    step(by)
  }

  function clear(): void {
    filter = { ...everything }
    search.focus()
  }
</script>

<Dialog title="Journal" place="side" onsubmit={() => step(1)}>
  {#snippet tools()}
    {#if isNarrowed}<button type="button" class="quiet small" onclick={clear}>Show everything</button>{/if}
  {/snippet}
  <div class="filters">
    <input
      type="search"
      aria-label="Search the journal"
      placeholder="Search for any words"
      maxlength={LIMITS.name}
      bind:this={search}
      bind:value={filter.text}
      onkeydown={arrow}
    />
    <select aria-label="Character" bind:value={filter.character}>
      <option value={undefined}>Anyone</option>
      {#each characters.value?.filter(({ presence }) => presence !== 'mentioned') ?? [] as { id, name, presence } (id)}
        <option value={id}>{name}{presence === 'gone' ? ' (removed)' : ''}</option>
      {/each}
    </select>
    <select aria-label="Kind" bind:value={filter.kind}>
      <option value={undefined}>Any kind</option>
      {#each ENTRY_KINDS as kind (kind)}<option value={kind}>{KINDS[kind]}</option>{/each}
    </select>
    <select aria-label="Game session" bind:value={filter.session}>
      <option value={undefined}>Any session</option>
      {#each [...titles].reverse() as [number, title] (number)}<option value={number}>{title}</option>{/each}
    </select>
    <Toggle label="Secrets only" bind:on={filter.secret} />
  </div>
  <div class="results" role="presentation" bind:this={results} onkeydown={arrow}>
    <p class={pages?.error ? 'bad' : 'muted'} role="status">
      {#if pages?.error}
        {pages.error}
      {:else if pages?.lines.length === 0}
        {isNarrowed ? 'No entry matches. Try fewer words or filters.' : 'Nothing is written yet. It fills as you play.'}
      {/if}
    </p>
    {#if pages}<Lines {pages} {titleOf} />{/if}
  </div>
</Dialog>

<style>
  .filters {
    display: grid;
    grid-template-columns: 1fr 1fr;
    gap: 0.35rem;
  }
  input {
    grid-column: 1 / -1;
  }
  select {
    padding-inline: 0.35em 0;
    text-overflow: ellipsis;
  }
  .results {
    display: flex;
    flex: 1;
    flex-direction: column;
    min-height: 0;
    margin: -0.2rem -0.5rem -0.8rem;
  }
  p {
    padding-inline: 0.5rem;
  }
</style>
