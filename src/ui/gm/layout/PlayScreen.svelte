<script lang="ts">
  import { onMount, untrack } from 'svelte'
  import { overlays } from '../dialogs/overlays.svelte'
  import Order from '../fight/Order.svelte'
  import { screenOf, type GameScreen } from '../games.svelte'
  import { host } from '../host.svelte'
  import { keys } from '../input/hotkeys'
  import NotesDesk from '../notes/NotesDesk.svelte'
  import { choose, selection } from '../selection.svelte'
  import StatBlock from '../stats/StatBlock.svelte'
  import { bindChords, globalKey } from './global-keys'
  import Panels from './Panels.svelte'
  import Side from './Side.svelte'
  import TopBar from './TopBar.svelte'
  import '../../systems'

  const { character, sorcerer, face } = $derived(selection)
  const fight = $derived(host.campaign.fight)
  const { Desk, staysUp } = $derived(screenOf(face === 'cast' ? sorcerer?.system : null) ?? ({} as Partial<GameScreen>))
  const inHand = $derived(character?.id)

  let desk: HTMLElement | undefined

  selection.chosen = undefined
  const turn = $derived(fight?.active && `${fight.active} ${fight.round} ${fight.ticks?.tick}`)
  $effect.pre(() => {
    if (turn) untrack(() => choose(fight?.active ?? ''))
  })
  // The desk gives up the focus, so that the number keys choose, and are not taken for dice.
  $effect.pre(() => {
    void [turn, inHand]
    if (desk?.contains(document.activeElement)) untrack(() => (document.activeElement as HTMLElement).blur())
  })

  onMount(bindChords)
</script>

<TopBar />
{#if fight}<Order {fight} />{/if}
<main {@attach keys(globalKey)}>
  <Panels />
  <section bind:this={desk} class="desk" aria-label="Cast desk" inert={Boolean(overlays.at('desk'))}>
    {#if face === 'notes'}
      <NotesDesk />
    {:else if character}
      {#key `${host.screen?.drafts?.owner} ${staysUp || inHand}`}
        {#if face === 'stats'}<StatBlock one={character} />{:else if sorcerer && Desk}<Desk {sorcerer} />{/if}
      {/key}
    {:else}
      <p class="muted">Add someone above, or drop your notes and maps here.</p>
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
