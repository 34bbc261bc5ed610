<script lang="ts">
  import EyeOff from '~icons/lucide/eye-off'
  import Star from '~icons/lucide/star'
  import { onMount } from 'svelte'
  import type { LogLine } from '../../../core/logs/log'
  import { count, dotted, listed } from '../../../core/words'
  import Words from '../../widgets/Words.svelte'
  import { notify } from '../dialogs/notices.svelte'
  import { overlays } from '../dialogs/overlays.svelte'
  import { ask, host, send, type Answered } from '../host.svelte'
  import { isTyping } from '../input/focus'
  import { hotkey } from '../input/hotkeys'
  import { editSession } from './open'
  import { recap } from './recap.svelte'

  const NAMED = 3

  const { clock, timers, owed } = $derived(host.campaign)
  let last = $state.raw<Answered<'recap'>>(null)
  /** False once the next session has been started. */
  const isOpen = $derived(last?.session === clock.session)

  /** The page has only the newest few rows of each group, and each says how many its group holds. */
  const owedInAll = $derived(
    new Map(owed.map(({ sorcerer, required, data, alike }) => [`${required} ${data.type} ${sorcerer}`, alike]))
      .values()
      .reduce((sum, alike) => sum + alike, 0),
  )
  const owedNames = $derived(
    owed.toSorted((a, b) => Number(b.required) - Number(a.required)).map(({ who, label }) => `${label} (${who})`),
  )

  function few(names: string[], inAll = names.length): string {
    const rest = inAll - NAMED
    return listed(rest > 1 || inAll > names.length ? [...names.slice(0, NAMED), count(rest, 'other')] : names)
  }

  async function startNext(): Promise<void> {
    recap.hide()
    const done = await send({ type: 'session.start' })
    if (!done) return
    const { session, lapsed } = done.result
    notify(
      `Session ${session} has begun.${lapsed > 0 ? ` ${count(lapsed, 'optional ruling')} lapsed: see the recap.` : ''}`,
    )
  }

  onMount(() => {
    void ask({ type: 'recap' }).then((answer) => answer.ok && (last = answer.value))
  })

  /** This Escape goes no further, or it would put the desk away too. */
  function escaped(event: KeyboardEvent): void {
    if (event.key !== 'Escape' || !last || overlays.all.length > 0 || isTyping()) return
    event.stopPropagation()
    recap.hide()
  }
</script>

<svelte:window onkeydowncapture={escaped} />

{#snippet told({ story, secret }: Pick<LogLine, 'story' | 'secret'>, starred = false)}
  <p>
    {#if starred}<span class="star"><Star /><span class="unseen">Starred:</span></span>{/if}
    {#if secret}<span class="secret"><EyeOff /><span class="unseen">Secret:</span></span>{/if}
    <Words text={story} />
  </p>
{/snippet}

{#if last}
  {const { session, summary, stars, nextTime, lines } = $derived(last)}
  <section aria-label="Where things were left" {@attach (card) => card.parentElement?.scrollTo({ top: 0 })}>
    <h3 class="serif clip" title={last.title}>
      <span class="muted small">Last time ·</span>
      {last.title}
    </h3>
    <div class="row">
      {#if isOpen}
        <button class="slim small" onclick={startNext} {@attach hotkey('+')}>
          Start session {clock.session + 1} <kbd>+</kbd>
        </button>
      {/if}
      <button class="slim small" onclick={recap.hide}>Go on <kbd>Esc</kbd></button>
    </div>
    <div class="story lead">
      {#if summary}{@render told({ story: summary, secret: false })}{/if}
      {#each stars as line, index (index)}{@render told(line, true)}{/each}
      {#if nextTime}{@render told({ story: `Next time: ${nextTime}`, secret: true })}{/if}
      <button class="quiet small" onclick={() => editSession(session)}>
        {summary ? 'Edit the' : 'Write a'} summary…
      </button>
    </div>
    {#if timers.length > 0}
      <p class="small"><b>Burning:</b> <Words text={few([...new Set(timers.map(({ title }) => title))])} />.</p>
    {/if}
    {#if owed.length > 0}<p class="small"><b>Owed:</b> <Words text={few(owedNames, owedInAll)} />.</p>{/if}
    {#if last.lapsed.length > 0}
      <details class="small">
        <summary>
          <b>Lapsed:</b>
          {count(
            last.lapsed.reduce((sum, { times }) => sum + times, 0),
            'optional ruling',
          )}.
        </summary>
        {#each last.lapsed.slice(0, 100) as { who, label, reason, times }, index (index)}
          <p><Words text={dotted(`${who}: ${label}`, reason, times > 1 && `${times} times`)} /></p>
        {/each}
      </details>
    {/if}
    <div class="story">
      {#each lines as line, index (index)}{@render told(line)}{/each}
    </div>
  </section>
{/if}

<style>
  section {
    display: grid;
    gap: 0.3rem;
    margin: 0.1rem 0.3rem 0.4rem;
    padding: 0.4rem 0.6rem 0.5rem;
    border: 1px solid var(--line);
    border-left: 3px solid var(--fire);
    border-radius: var(--radius);
    background: var(--ground);
    overflow-wrap: anywhere;
  }
  section h3 {
    font-size: 1.08rem;
  }
  b {
    color: var(--muted);
  }
  .story {
    display: grid;
    gap: 0.25rem;
    padding-top: 0.35rem;
    border-top: 1px solid var(--line);
  }
  .story p {
    position: relative;
  }
  .lead p {
    white-space: pre-line;
  }
  .lead button {
    justify-self: start;
    margin-left: -0.35em;
  }
  .story:not(.lead) p {
    max-height: 4lh;
    overflow: hidden;
  }
  .star {
    color: var(--fire);
  }
  p :global(svg) {
    vertical-align: -0.18em;
  }
</style>
