<script lang="ts">
  import EyeOff from '~icons/lucide/eye-off'
  import Plus from '~icons/lucide/plus'
  import type { MonthDay } from '../../../core/calendar/month-view'
  import { dotted, possessive } from '../../../core/words'
  import Choice from '../../widgets/Choice.svelte'
  import Moon from '../../widgets/Moon.svelte'
  import Words from '../../widgets/Words.svelte'
  import { ask, livePreview, host } from '../host.svelte'
  import { committing } from '../input/type-ahead'
  import { openEvent } from './open'
  import { inScene, skipTo } from './skipping'
  import SkipPreview from './SkipPreview.svelte'

  const { day, today }: { day: MonthDay; today: number } = $props()

  const ENDS = { working: 'ends', ripening: 'takes effect', reminder: 'is due', rite: 'is ready' }

  let hour = $state('')
  const skip = $derived({ to: `day ${day.day} ${hour}`, endScene: inScene() })
  const preview = livePreview(() => (day.day > today ? { type: 'clock.skip', ...skip } : null))
  const go = committing(() => skipTo(skip.to, { endScene: skip.endScene }))

  async function edit(id: string): Promise<void> {
    const answer = await ask({ type: 'events' })
    const event = answer.ok && answer.value.find((one) => one.id === id)
    if (event) openEvent(event)
  }
</script>

<div>
  <h2><Words text={day.date} /></h2>
  <p class="muted small">
    {dotted(day.day === today && 'Today', day.weekday, day.season, `light ${day.dawn} to ${day.dusk}`)}
  </p>
</div>
<!-- svelte-ignore a11y_no_noninteractive_tabindex -->
<div class="stack scroll grow" tabindex="0" role="group" aria-label="On this day">
  <ul>
    {#each day.moons as { id, name, age, phase } (id)}
      <li class="row">
        <span class="moon" aria-hidden="true"><Moon {age} label={phase} /></span>
        {dotted(day.moons.length > 1 && name, phase)}
      </li>
    {/each}
  </ul>
  <div class="row">
    <h3 class="grow">Events</h3>
    <button type="button" class="slim" onclick={() => openEvent(null, day.day)}><Plus />Add an event</button>
  </div>
  {#if day.events.length > 0}
    <ul>
      {#each day.events as { id, title, time, hidden } (id)}
        <li>
          <button type="button" class={['item', { secret: hidden }]} onclick={() => edit(id)}>
            {#if hidden}<EyeOff /><span class="unseen">Hidden:</span>{/if}
            <span class="grow"><Words text={title} /></span><span class="muted small whole">{time}</span>
          </button>
        </li>
      {/each}
    </ul>
  {/if}
  {#if day.endings.length + day.recovered.length > 0}
    <h3>On this day</h3>
    <ul>
      {#each day.endings as { id, title, purpose, who, time, hidden } (id)}
        <li class={{ secret: hidden }}>
          <Words text="{who && `${possessive(who)} `}“{title}” {ENDS[purpose]}" /> <span class="muted">at {time}</span>
        </li>
      {/each}
      {#each day.recovered as { id, name, gain, full } (id)}
        <li class="good">
          <Words text={gain ? `${name} ${gain}${full ? ', and is full' : ''}` : `${name} recovers`} />
        </li>
      {/each}
    </ul>
  {/if}
  {#if day.day > today}
    <h3>A skip to this day</h3>
    <div class="stack small preview">
      {#if preview.error}<p class="muted">{preview.error}</p>{:else if preview.value}<SkipPreview
          done={preview.value}
        />{/if}
    </div>
  {/if}
</div>
{#if day.day > today}
  <Choice
    label="Arrive at"
    options={['', 'dawn', 'noon', 'dusk']}
    name={(one) => one || host.campaign.sky.time}
    bind:value={hour}
  />
  <button type="button" class="primary" onclick={go}>
    {skip.endScene ? 'End the scene and skip' : 'Skip to this day'}
  </button>
{/if}

<style>
  .scroll {
    outline-offset: -2px;
  }
  li {
    padding-block: 0.1rem;
  }
  .moon {
    display: flex;
    font-size: 1.2rem;
  }
  .preview {
    --arrival: 1.15rem;
    gap: 0.3rem;
  }
</style>
