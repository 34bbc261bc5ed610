<script lang="ts">
  import EyeOff from '~icons/lucide/eye-off'
  import Flame from '~icons/lucide/flame'
  import Hourglass from '~icons/lucide/hourglass'
  import type { MonthDay } from '../../../core/calendar/month-view'
  import { count, present } from '../../../core/words'
  import Moon from '../../widgets/Moon.svelte'

  interface Props {
    day: MonthDay
    today: number
    chosen: boolean
    /** In place of its number, for a day between months. */
    name: string
    column: number | undefined
    onclick: () => void
  }
  const { day, today, chosen, name, column, onclick }: Props = $props()

  const MOST_LINES = 3
  const MOST_MOONS = 3

  const lines = $derived.by(() => {
    const [only, other] = day.recovered
    const recovery = only && (other ? `${day.recovered.length} recover` : `${only.name} ${only.gain || 'recovers'}`)
    return [
      ...day.events.map(({ title, hidden }) => ({ kind: 'event', text: title, hidden })),
      ...day.endings.map(({ title, hidden }) => ({ kind: 'ending', text: title, hidden })),
      ...present(recovery).map((text) => ({ kind: 'good', text, hidden: false })),
    ]
  })
  const room = $derived(name ? 2 : MOST_LINES)
  const fitting = $derived(lines.length > room ? room - 1 : room)
  const turning = $derived(day.moons.flatMap(({ name, turns }) => (turns ? `${name} ${turns}` : [])))
  const label = $derived(
    present(day.date, day.weekday, day.day === today && 'today', ...turning, ...lines.map(({ text }) => text)).join(
      ', ',
    ),
  )
</script>

<button
  type="button"
  class={{ past: day.day < today, festival: name }}
  style:grid-column-start={column}
  tabindex={chosen ? 0 : -1}
  aria-label={label}
  aria-pressed={chosen}
  aria-current={day.day === today ? 'date' : undefined}
  {onclick}
>
  <span class="row head">
    <span class="serif number clip">{name || day.number}</span>
    <span class="season clip grow">{day.seasonBegins ? day.season : ''}</span>
    {#each day.moons.filter(({ turns }, place) => turns || place < MOST_MOONS) as moon (moon.id)}
      <span class={['moon', { turns: moon.turns }]}><Moon age={moon.age} label="{moon.name}: {moon.phase}" /></span>
    {/each}
  </span>
  {#each lines.slice(0, fitting) as { kind, text, hidden }, index (index)}
    <span class={['row line', kind, { secret: hidden }]}>
      {#if kind === 'ending'}<Hourglass />{:else if kind === 'good'}<Flame />{:else if hidden}<EyeOff />{/if}
      <bdi class={lines.length === 1 ? 'alone' : 'clip'}>{text}</bdi>
    </span>
  {/each}
  {#if lines.length > fitting}<span class="line muted">{count(lines.length - fitting, 'more', 'more')}</span>{/if}
</button>

<style>
  button {
    flex-direction: column;
    align-items: stretch;
    justify-content: start;
    gap: 0.08rem;
    padding: 0.2rem 0.25rem;
    border-color: transparent;
    outline-offset: -2px;
    text-align: start;
    contain: strict;
  }
  .past {
    border-color: var(--line);
    background: none;
    color: var(--muted);
  }
  .festival {
    border: 1px dashed var(--spark);
  }
  [aria-pressed='true'] {
    border-color: var(--fire);
  }
  .head {
    flex: none;
    gap: 0.15rem;
    margin-bottom: 0.05rem;
  }
  .number {
    flex: 0 1 auto;
    padding-inline: 0.25rem;
    border-radius: 0.35rem;
    font-size: 1.15rem;
    line-height: 1.15;
  }
  .festival .number {
    color: var(--spark);
  }
  [aria-current] .number {
    background: var(--fire);
    color: var(--on-fire);
  }
  .season {
    color: var(--spark);
    font-size: 0.78rem;
  }
  .moon {
    display: flex;
    flex: none;
    font-size: 0.72rem;
    opacity: 0.6;
  }
  .turns {
    border-radius: 50%;
    box-shadow: 0 0 0 1.5px var(--moon);
    font-size: 0.95rem;
    margin-inline: 0.12rem;
    opacity: 1;
  }
  .line {
    flex: none;
    gap: 0.25em;
    padding-inline: 0.25rem;
    border-radius: 0.3rem;
    font-size: 0.8rem;
    line-height: 1.35;
  }
  .alone {
    display: -webkit-box;
    overflow: clip;
    white-space: normal;
    overflow-wrap: break-word;
    -webkit-box-orient: vertical;
    -webkit-line-clamp: 2;
    line-clamp: 2;
  }
  .event {
    background: color-mix(in srgb, var(--fire) 20%, transparent);
    color: var(--text);
  }
  .event.secret {
    background: color-mix(in srgb, var(--hidden) 12%, transparent);
    color: var(--hidden);
  }
</style>
