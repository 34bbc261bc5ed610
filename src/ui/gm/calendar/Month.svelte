<script lang="ts">
  import Back from '~icons/lucide/chevron-left'
  import On from '~icons/lucide/chevron-right'
  import FarBack from '~icons/lucide/chevrons-left'
  import FarOn from '~icons/lucide/chevrons-right'
  import { tick } from 'svelte'
  import Words from '../../widgets/Words.svelte'
  import Dialog from '../dialogs/Dialog.svelte'
  import { notify } from '../dialogs/notices.svelte'
  import { openLater } from '../dialogs/overlays.svelte'
  import { ask, host, liveQuery } from '../host.svelte'
  import DayCell from './DayCell.svelte'
  import DayPane from './DayPane.svelte'
  import { openEditor, openEvent, openImport } from './open'

  const today = $derived(Math.floor(host.campaign.clock.minute / 1440) + 1)

  /** Both reset when today changes. `anchor` is the day whose month is fetched, and moves only when `chosen` leaves it. */
  let chosen = $derived(today)
  let anchor = $derived(today)
  let sought = $state('')
  let grid = $state<HTMLElement>()
  let following = true

  const month = liveQuery(() => ({ type: 'month', day: anchor }))
  const days = $derived(month.value?.parts.flatMap((part) => part.days) ?? [])
  const day = $derived(days.find((one) => one.day === chosen))

  // The focus follows the choice into another month, whose days come later.
  $effect(() => {
    if (!day) return
    const focusing = following
    following = false
    void tick().then(() => {
      const cell = grid?.querySelector<HTMLElement>('[tabindex="0"]')
      cell?.scrollIntoView({ block: 'nearest', inline: 'nearest' })
      if (focusing) cell?.focus()
    })
  })

  function go(to: number, follow = false): void {
    following = follow && to !== chosen
    chosen = to
    if (!days.some((one) => one.day === to)) anchor = to
  }

  function stepped(step: keyof NonNullable<typeof month.value>['steps']): number {
    const { first = chosen, length = 1 } = month.value?.steps[step] ?? {}
    return first + Math.max(0, Math.min(chosen - (days[0]?.day ?? chosen), length - 1))
  }

  function keyed(event: KeyboardEvent): void {
    const week = month.value?.columns ?? 0
    const to = {
      ArrowLeft: chosen - 1,
      ArrowRight: chosen + 1,
      ArrowUp: chosen - week,
      ArrowDown: chosen + week,
      PageUp: stepped(event.shiftKey ? 'lastYear' : 'previous'),
      PageDown: stepped(event.shiftKey ? 'nextYear' : 'next'),
      Home: today,
    }[event.key]
    if (to === undefined && event.key !== '+') return
    event.preventDefault()
    if (to === undefined) openEvent(null, chosen)
    else go(to, true)
  }

  async function seek(): Promise<void> {
    if (!sought.trim()) return
    const answer = await ask({ type: 'time', phrase: sought, field: 'sought', use: 'day' })
    if (!answer.ok) return notify(answer.error.message, 'refusal')
    sought = ''
    go(answer.value.day, true)
  }

  const reading = liveQuery(() =>
    sought.trim() ? { type: 'time', phrase: sought, field: 'sought', use: 'day' } : null,
  )

  const STEPS = [
    ['lastYear', 'The year before', 'Shift+Page Up', FarBack],
    ['previous', 'The month before', 'Page Up', Back],
    ['next', 'The month after', 'Page Down', On],
    ['nextYear', 'The year after', 'Shift+Page Down', FarOn],
  ] as const
</script>

<Dialog title="Calendar" width={88} height={50} onsubmit={seek}>
  {#snippet tools()}
    <button type="button" class="quiet" onclick={() => openLater(import('./Events.svelte'), {})}>All events</button>
    <button type="button" class="quiet" onclick={openEditor}>Edit the calendar</button>
    <button type="button" class="quiet" onclick={() => openImport()}>Import</button>
  {/snippet}
  <div class="sheet" data-first tabindex="-1">
    {#if month.value}
      {const { year, weekdays, columns, parts } = $derived(month.value)}
      <div class="month">
        <div class="row snug top">
          <h3 class="serif grow clip" aria-live="polite">
            <Words text={parts[0]?.name ?? ''} /> <span class="muted">{year}</span>
          </h3>
          {#if sought.trim()}<span class="muted small clip">
              {reading.error ? 'Not a day yet' : reading.value?.echo}
            </span>{/if}
          <input
            aria-label="Go to"
            data-field="sought"
            placeholder="Go to a date…"
            autocomplete="off"
            bind:value={sought}
          />
          <button type="button" title="Today (Home)" onclick={() => go(today)}>Today</button>
          {#each STEPS as [step, label, key, Icon] (step)}
            <button
              type="button"
              class="step"
              data-repeats
              aria-label={label}
              title="{label} ({key})"
              onclick={() => go(stepped(step))}
            >
              <Icon />
            </button>
          {/each}
        </div>
        <div
          bind:this={grid}
          class="days scroll"
          style:--columns={columns}
          role="toolbar"
          tabindex="-1"
          aria-label="Days"
          onkeydown={keyed}
        >
          {#if weekdays.length > 0}
            <div class="weeks heads" aria-hidden="true">
              {#each weekdays as name, index (index)}<span class="muted small clip">{name}</span>{/each}
            </div>
          {/if}
          {#each parts as { name, lead, days: within }, index (index)}
            <div class={index > 0 ? 'between' : 'weeks'}>
              {#each within as one, place (one.day)}
                <DayCell
                  day={one}
                  {today}
                  chosen={one.day === chosen}
                  name={index > 0 ? name + (within.length > 1 ? ` ${one.number}` : '') : ''}
                  column={index === 0 && place === 0 ? lead + 1 : undefined}
                  onclick={() => go(one.day)}
                />
              {/each}
            </div>
          {/each}
        </div>
      </div>
      <aside class="stack" aria-label="The chosen day">
        {#if day}<DayPane {day} {today} />{/if}
      </aside>
    {/if}
    {#if month.error}<p class="bad">{month.error}</p>{/if}
  </div>
</Dialog>

<style>
  .sheet {
    display: grid;
    flex: 1;
    grid-template: minmax(0, 1fr) / minmax(0, 1fr) 20rem;
    gap: 1rem;
    min-height: 0;
    outline: 0;
  }
  .month,
  .days {
    display: flex;
    flex: 1;
    flex-direction: column;
    gap: 0.25rem;
    min-height: 0;
  }
  .days {
    padding-right: 2px;
    scroll-padding-top: 1.5rem;
    outline: 0;
  }
  .top {
    margin-bottom: 0.3rem;
  }
  .top h3 {
    color: var(--fire);
    font-size: 1.9rem;
  }
  input {
    width: 10rem;
  }
  .step {
    width: var(--control);
    padding: 0;
  }
  .weeks,
  .between {
    display: grid;
    gap: 0.25rem;
  }
  .weeks {
    flex: 1 0 auto;
    grid-auto-rows: minmax(4.2rem, 1fr);
    grid-template-columns: repeat(var(--columns), minmax(3.4rem, 1fr));
  }
  .heads {
    position: sticky;
    top: 0;
    z-index: 1;
    background: var(--surface);
    flex: none;
    grid-auto-rows: auto;
  }
  .heads span {
    padding-inline: 0.45rem;
  }
  .between {
    flex: none;
    grid-auto-rows: 4.2rem;
    grid-template-columns: repeat(auto-fit, minmax(9rem, 1fr));
  }
  aside {
    min-height: 0;
    padding-left: 1rem;
    border-left: 1px solid var(--line);
  }
</style>
