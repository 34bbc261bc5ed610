<script lang="ts">
  import Dices from '~icons/lucide/dices'
  import Plus from '~icons/lucide/plus'
  import Search from '~icons/lucide/search'
  import Share from '~icons/lucide/share'
  import { onMount } from 'svelte'
  import { ACTIONS } from '../actions'
  import Notices from '../dialogs/Notices.svelte'
  import { notices } from '../dialogs/notices.svelte'
  import ClearStage from '../prep/ClearStage.svelte'
  import { overlays } from '../dialogs/overlays.svelte'
  import Clocks from '../fight/Clocks.svelte'
  import { screenOf } from '../games.svelte'
  import { host } from '../host.svelte'
  import Jot from '../journal/Jot.svelte'
  import JournalRow from '../journal/JournalRow.svelte'
  import { recap } from '../journal/recap.svelte'
  import OwedTray from '../owed/OwedTray.svelte'
  import FromSeats from '../seats/FromSeats.svelte'
  import TimerList from '../timers/TimerList.svelte'

  const { sorcerers, journal, clocks } = $derived(host.campaign)
  const systems = $derived([...new Set(sorcerers.map(({ system }) => system))])
  const covered = $derived(Boolean(overlays.at('side')))

  // A new line is never left out of sight. A list that nobody has scrolled is not asked to, since that forces a layout.
  let scrolled: Element | undefined
  const newest = $derived(journal[0]?.id)
  $effect(() => {
    if (newest) scrolled?.scrollTo(0, 0)
  })

  onMount(() => {
    if (journal.length > 0) recap.show()
  })
</script>

<aside aria-label="Owed, workings and journal">
  <div class="books scroll" inert={covered}>
    {#each systems as system (system)}
      {const GameSide = $derived(screenOf(system)?.Side)}
      {#if GameSide}<GameSide />{/if}
    {/each}
    <OwedTray />
    {#if clocks.length > 0}<Clocks />{/if}

    <section class="workings has-tools" aria-label="Workings">
      <div class="row head">
        <h2 class="label grow">Workings</h2>
        <button class="quiet small tool" onclick={ACTIONS['add-timer'].run}><Plus />Timer</button>
      </div>
      <TimerList />
    </section>

    <section class="journal has-tools" aria-label="Journal">
      <div class="row head">
        <h2 class="label grow">Journal</h2>
        <button class="quiet tool" aria-label="Random tables" title="Random tables" onclick={ACTIONS.tables.run}>
          <Dices />
        </button>
        <button class="quiet small tool" onclick={ACTIONS.journal.run}><Search />Search</button>
        <button class="quiet small tool" onclick={ACTIONS.export.run}><Share />Export</button>
      </div>
      <div
        class="scroll"
        onscroll={({ currentTarget }) => (scrolled = currentTarget.scrollTop > 0 ? currentTarget : undefined)}
      >
        {#if recap.showing}
          {#await import('../journal/Recap.svelte') then { default: Recap }}<Recap />{/await}
        {/if}
        <ol>
          {#each journal as line, index (line.id)}
            <li><JournalRow {line} above={journal[index - 1]} /></li>
          {:else}
            <li class="muted small empty">Every cast, Mark and hour that passes is written here as you play.</li>
          {/each}
        </ol>
      </div>
    </section>
  </div>
  <Notices />
  {#if notices.sceneEndedIn && notices.sceneEndedIn === host.app.file}<ClearStage />{/if}
  <FromSeats />
  <div hidden={covered}><Jot /></div>
</aside>

<style>
  aside {
    display: flex;
    grid-area: side;
    flex-direction: column;
    gap: 0.35rem;
    min-height: 0;
    padding: 0.4rem 0.4rem 0.7rem;
    border-left: 1px solid var(--line);
    background: var(--surface);
    contain: strict;
    container-type: size;
  }
  /* In a low window this scrolls, so that a proposal and the note line stay in sight. */
  .books {
    display: flex;
    flex: 1 1 0;
    flex-direction: column;
    gap: 0.35rem;
  }
  .books[inert] {
    content-visibility: hidden;
  }
  section {
    display: flex;
    flex-direction: column;
  }
  .workings {
    flex: 0 1 auto;
    max-height: 46cqh;
  }
  .workings:has(:global(li)) {
    min-height: 4.6rem;
  }
  .journal {
    flex: 1 1 0;
    min-height: 8rem;
  }
  .head {
    gap: 0.2rem;
    padding-left: 0.5rem;
  }
  /* A new line moves the rest without their being laid out or painted again. */
  li {
    border-bottom: 1px solid var(--line);
    contain: content;
  }
  .empty {
    border: 0;
    padding: 0.3rem 0.5rem;
  }
</style>
