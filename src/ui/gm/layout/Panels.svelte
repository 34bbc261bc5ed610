<script lang="ts">
  import Plus from '~icons/lucide/plus'
  import { ACTIONS } from '../actions'
  import { host, send } from '../host.svelte'
  import { openSheet } from '../people/open'
  import { selection } from '../selection.svelte'
  import Panel from './Panel.svelte'

  const seated = $derived(selection.seated)
  const chosen = $derived(selection.sorcerer?.id)
  const { sorcerers } = $derived(host.campaign)
  const benched = $derived(sorcerers.filter((sorcerer) => sorcerer.benched))
  const timers = $derived(Map.groupBy(host.campaign.timers, (timer) => timer.sorcerer))

  let dragged = ''

  function dropOn(target: string): void {
    const position = sorcerers.findIndex(({ id }) => id === target) + 1
    if (dragged && dragged !== target) void send({ type: 'sorcerer.move', sorcerer: dragged, position })
    dragged = ''
  }
</script>

<section class="scroll" aria-label="Sorcerers">
  <ul>
    {#each seated as sorcerer, index (sorcerer.id)}
      <li
        draggable="true"
        ondragstart={() => (dragged = sorcerer.id)}
        ondragover={(event) => event.preventDefault()}
        ondrop={() => dropOn(sorcerer.id)}
      >
        <Panel {sorcerer} seat={index + 1} chosen={sorcerer.id === chosen} timers={timers.get(sorcerer.id)} />
      </li>
    {/each}
    <!-- Six fill the screen; after that, the top bar and the A key add more. -->
    {#if seated.length < 6 || benched.length > 0}
      <li class="spare stack scroll">
        <button onclick={ACTIONS['add-sorcerer'].run}><Plus />Add a sorcerer <kbd>A</kbd></button>
        {#if benched.length > 0}
          <div class="row wrap">
            <span class="muted small">On the bench:</span>
            {#each benched as { id, name, card } (id)}
              <button class="slim" title={card.meter.gauges[0]?.words} onclick={() => openSheet(id)}>
                <span class="clip">{name}</span>
              </button>
            {/each}
          </div>
        {:else if seated.length === 0}
          <p class="muted small">Each sorcerer gets a panel here, with their pool and what they maintain.</p>
        {/if}
      </li>
    {/if}
  </ul>
</section>

<style>
  section {
    padding: 0.6rem 0.7rem;
    scroll-padding: 0.7rem;
    contain: strict;
    container: panels / size;
  }
  ul {
    display: grid;
    grid-auto-rows: minmax(9.6rem, 1fr);
    grid-template-columns: repeat(auto-fill, minmax(max(19rem, 30%), 1fr));
    gap: 0.7rem;
    min-height: 100%;
  }
  ul:not(:has(> :nth-child(4))) {
    grid-template-rows: 1fr 1fr;
    height: 100%;
  }
  li {
    display: grid;
    min-height: 7rem;
  }
  .spare {
    display: flex;
    align-items: center;
    justify-content: safe center;
    padding: 0.5rem 1rem;
    border: 1px dashed var(--line);
    border-radius: 0.85rem;
    contain: size;
    text-align: center;
  }
  .spare .row {
    justify-content: center;
    max-width: 100%;
  }
  .slim {
    max-width: 12rem;
  }
  /* Two rows on a large monitor have room to be larger. */
  @media (min-width: 1700px) and (min-height: 960px) {
    ul:not(:has(> :nth-child(7))) > li > :global(article) {
      zoom: 1.2;
    }
  }
  @media (min-width: 1700px) {
    ul:has(> :nth-child(10)) {
      grid-template-columns: repeat(4, 1fr);
    }
  }
  @container panels (height < 19.8rem) {
    ul {
      grid-auto-rows: minmax(8.1rem, 1fr);
      gap: 0.5rem 0.7rem;
    }
  }
  @container panels (height < 16.4rem) {
    ul {
      grid-auto-rows: minmax(7rem, 1fr);
    }
  }
</style>
