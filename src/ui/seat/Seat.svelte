<script lang="ts">
  import BookOpen from '~icons/lucide/book-open'
  import Dices from '~icons/lucide/dices'
  import Ear from '~icons/lucide/ear'
  import Heart from '~icons/lucide/heart'
  import Swords from '~icons/lucide/swords'
  import User from '~icons/lucide/user'
  import { healthFigure } from '../../core/words'
  import type { SeatScreen } from '../../host/contract'
  import Figure from '../widgets/Figure.svelte'
  import Portrait from '../widgets/Portrait.svelte'
  import { host, taps } from './host.svelte'
  import Now from './Now.svelte'
  import Own from './Own.svelte'
  import Parts from './Parts.svelte'
  import Picture from './Picture.svelte'
  import Proposal from './Proposal.svelte'
  import Propose from './Propose.svelte'
  import Story from './Story.svelte'
  import { markRead, unreadIn } from './unread.svelte'
  import Whispers from './Whispers.svelte'

  const { view }: { view: NonNullable<SeatScreen> } = $props()

  const TABS = { Now: Swords, Sheet: User, Act: Dices, Story: BookOpen, Whispers: Ear }
  /** What needs the player stays on the banner. News leaves it once they have looked. */
  const CALLS: Record<string, string> = { countered: 'The GM offers a change', accepted: 'The GM says yes: roll' }
  const NEWS: Record<string, string> = {
    declined: 'The GM says no',
    done: 'Your proposal is played',
    undone: 'The GM has taken it back',
  }

  let tab = $state('Now')
  let main: HTMLElement
  const { name, scene, whispers, proposal } = $derived(view)
  const card = $derived(scene?.own.card)
  const picture = $derived(scene?.table.picture)
  const unread = $derived(unreadIn(whispers))
  const stands = $derived(`${proposal?.id} ${proposal?.state}`)
  let seen = $state('')
  const call = $derived.by(() => {
    if (tab === 'Act' || !proposal) return undefined
    if (proposal.formerPrice) return 'The price has changed'
    return CALLS[proposal.state] ?? (seen === stands ? undefined : NEWS[proposal.state])
  })

  function turnTo(wanted: string): void {
    tab = wanted
    main.scrollTop = 0
  }

  $effect(() => {
    if (tab === 'Whispers') markRead(whispers)
    if (tab === 'Act') seen = stands
  })
</script>

<div class="seat">
  <header>
    <div class="row who">
      <Portrait image={scene?.own.portrait ?? null} />
      <h1 class="grow clip">{name}</h1>
      {#if card?.meter}<Figure figure={card.meter.figure} />{/if}
      {#if card?.vigor}<span class="serif whole">{card.vigor}</span>{/if}
      {#if !card && scene?.own.health}
        <span class="row whole"><Heart /><span class="unseen">Health</span>{healthFigure(scene.own.health)}</span>
      {/if}
    </div>
    <div role="status">
      {#if !host.inTouch}<p class="band away">Out of touch with the GM’s screen. Trying again…</p>{/if}
      {#if scene?.turn}<p class={['band', scene.turn]}>{scene.turn === 'now' ? 'Your turn' : 'You are next'}</p>{/if}
    </div>
    {#if picture && tab !== 'Now' && tab !== 'Story'}<Picture {picture} slim />{/if}
  </header>

  <!-- svelte-ignore a11y_no_noninteractive_tabindex -->
  <main bind:this={main} class={['stack scroll', { settling: taps.settling > 0 }]} tabindex="0">
    {#if tab === 'Whispers'}
      <Whispers {whispers} />
    {:else if !scene}
      <p class="muted curtain">The curtain is down. You can still whisper.</p>
    {:else if tab === 'Sheet'}
      <Own own={scene.own} />
      <Parts parts={scene.own.parts} />
    {:else if tab === 'Story'}
      <Story story={scene.story} pictures={scene.pictures} />
    {:else if tab === 'Act' && proposal}
      <Proposal {proposal} {scene} />
    {:else if tab === 'Act'}
      <Propose {scene} />
    {:else}
      {#if picture}<Picture {picture} />{/if}
      <Own own={scene.own} />
      <Now table={scene.table} />
    {/if}
  </main>

  <footer>
    <div role="status">
      {#if unread.length > 0 && tab !== 'Whispers'}
        <div class="row whisper">
          <p class="grow typed">
            <b class="secret">The GM whispers{unread.length > 1 ? ` (${unread.length})` : ''}:</b>
            {unread.at(-1)}
          </p>
          <button onclick={() => turnTo('Whispers')}>Open</button>
        </div>
      {/if}
      {#if call}<button class="primary call" onclick={() => turnTo('Act')}>{call}</button>{/if}
    </div>
    <nav aria-label="Parts of your seat">
      {#each Object.entries(TABS) as [label, Icon] (label)}
        {#if label !== 'Act' || !scene || scene.proposes}
          <button aria-current={tab === label} onclick={() => turnTo(label)}><Icon />{label}</button>
        {/if}
      {/each}
    </nav>
  </footer>
</div>

<style>
  .seat {
    display: grid;
    grid-template: auto minmax(0, 1fr) auto / minmax(0, 1fr);
    max-width: 34rem;
    height: var(--screen-height);
    margin: auto;
  }
  header {
    border-bottom: 1px solid var(--line);
  }
  .who {
    --portrait: 2.3rem;
    min-height: 3.3rem;
    padding: 0.3rem 0.9rem;
  }
  h1 {
    font-size: 1.7rem;
  }
  .band {
    padding: 0.4rem 0.9rem;
    background: var(--ember);
    font-weight: 600;
  }
  .now {
    background: var(--fire);
    color: var(--on-fire);
  }
  .away {
    background: var(--alarm);
    font-size: 0.86rem;
  }
  main {
    position: relative;
    gap: 0.75rem;
    padding: 0.75rem 0.75rem 0;
    outline-offset: -2px;
  }
  .settling :global(button) {
    pointer-events: none;
  }
  main::after {
    content: '';
  }
  .curtain {
    margin: auto;
  }
  .whisper {
    padding: 0.6rem 0.75rem;
    border-top: 2px solid var(--hidden);
    background: var(--raised);
  }
  .whisper p {
    display: -webkit-box;
    overflow: hidden;
    -webkit-box-orient: vertical;
    -webkit-line-clamp: 4;
    line-clamp: 4;
  }
  .call {
    width: 100%;
    border-radius: 0;
  }
  nav {
    display: flex;
    border-top: 1px solid var(--line);
    background: var(--surface);
  }
  nav button {
    flex: 1;
    flex-direction: column;
    gap: 0.15rem;
    min-height: 3.5rem;
    padding: 0;
    border: 0;
    border-radius: 0;
    background: none;
    color: var(--muted);
    font-size: 0.78rem;
    outline-offset: -2px;
  }
  nav :global(svg) {
    font-size: 1.2rem;
  }
  nav [aria-current='true'] {
    box-shadow: inset 0 3px var(--fire);
    color: var(--fire);
    font-weight: 600;
  }
</style>
