<script lang="ts">
  import { onMount } from 'svelte'
  import { overlays } from '../dialogs/overlays.svelte'
  import Order from '../fight/Order.svelte'
  import { screenOf } from '../games.svelte'
  import { host } from '../host.svelte'
  import { keys } from '../input/hotkeys'
  import NotesDesk from '../notes/NotesDesk.svelte'
  import { hasNotes } from '../notes/reading.svelte'
  import { selection } from '../selection.svelte'
  import { bindChords, globalKey } from './global-keys'
  import Panels from './Panels.svelte'
  import Side from './Side.svelte'
  import TopBar from './TopBar.svelte'
  import '../../systems'

  const sorcerer = $derived(selection.sorcerer)
  const fight = $derived(host.campaign.fight)
  const Desk = $derived(screenOf(sorcerer?.system)?.Desk)

  onMount(bindChords)
</script>

<TopBar />
{#if fight}<Order {fight} />{/if}
<main {@attach keys(globalKey)}>
  <Panels />
  <section class="desk" aria-label="Cast desk" inert={Boolean(overlays.at('desk'))}>
    {#if hasNotes() && (selection.isReading || !sorcerer)}
      <NotesDesk />
    {:else if sorcerer && Desk}
      {#key `${host.screen?.drafts?.owner} ${sorcerer.id}`}<Desk {sorcerer} />{/key}
    {:else if !sorcerer}
      <p class="muted">The cast desk comes out here once a sorcerer is at the table.</p>
    {/if}
  </section>
</main>
<Side />

<style>
  main {
    display: grid;
    grid-area: panels / panels / desk / desk;
    grid-template-rows: subgrid;
  }
  .desk {
    display: grid;
    grid-template: minmax(0, 1fr) / minmax(0, 1fr);
    margin: 0 0.7rem 0.7rem;
    padding: 0.7rem 0.85rem;
    border: 1px solid var(--line);
    border-radius: 0.85rem;
    background: var(--surface);
    contain: strict;
  }
  p {
    place-self: center;
  }
</style>
