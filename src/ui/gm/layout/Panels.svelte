<script lang="ts">
  import ChevronsUpDown from '~icons/lucide/chevrons-up-down'
  import Plus from '~icons/lucide/plus'
  import { ACTIONS } from '../actions'
  import { host, send } from '../host.svelte'
  import { Form } from '../input/form.svelte'
  import { selection } from '../selection.svelte'
  import Panel from './Panel.svelte'
  import PartyRow from './PartyRow.svelte'
  import './seat.css'

  const { fields } = new Form(
    () => ({ folded: [] as string[] }),
    () => ['folded panels'],
  )

  const { seated, others, numbered } = $derived(selection)
  const chosen = $derived(selection.face === 'notes' ? undefined : selection.character?.id)
  const timers = $derived(Map.groupBy(host.campaign.timers, (timer) => timer.sorcerer))

  const folded = $derived(seated.filter(({ id, role }) => role === 'npc' && fields.folded.includes(id)))
  const panels = $derived(seated.filter((sorcerer) => !folded.includes(sorcerer)))
  const rows = $derived([...others, ...folded.flatMap(({ id }) => host.characters.get(id) ?? [])])
  const hasParty = $derived(others.length > 0 || seated.some(({ role }) => role === 'player'))
  const tall = $derived(panels.length + Number(!hasParty))

  let dragged = ''

  function dropOn(target: string): void {
    const position = host.campaign.sorcerers.findIndex(({ id }) => id === target) + 1
    if (dragged && dragged !== target) void send({ type: 'sorcerer.move', sorcerer: dragged, position })
    dragged = ''
  }
</script>

<section
  class={['scroll', { many: tall + rows.length / 3 > 6 }]}
  style:--tall={tall}
  style:--slim={rows.length}
  aria-label="At the table"
>
  <ul>
    {#each panels as sorcerer (sorcerer.id)}
      {const id = $derived(sorcerer.id)}
      <li
        draggable="true"
        ondragstart={() => (dragged = id)}
        ondragover={(event) => event.preventDefault()}
        ondrop={() => dropOn(id)}
      >
        <Panel
          {sorcerer}
          seat={numbered.indexOf(id) + 1}
          chosen={id === chosen}
          timers={timers.get(id)}
          onfold={() => fields.folded.push(id)}
        />
      </li>
    {/each}
    {#each rows as one (one.id)}
      <li class="slim">
        <PartyRow {one} seat={numbered.indexOf(one.id) + 1} chosen={one.id === chosen}>
          {#if one.system}
            <button
              class="quiet over"
              aria-label="Unfold the panel"
              title="Unfold the panel"
              onclick={() => (fields.folded = fields.folded.filter((id) => id !== one.id))}
            >
              <ChevronsUpDown />
            </button>
          {/if}
        </PartyRow>
      </li>
    {/each}
    {#if !hasParty}
      <li class="spare">
        <button onclick={ACTIONS['add-sorcerer'].run}><Plus />Add a sorcerer <kbd>A</kbd></button>
        <button class="quiet" onclick={ACTIONS['add-character'].run}>Add someone with no magic</button>
      </li>
    {/if}
  </ul>
</section>

<style>
  /* A panel is three rows tall. It asks for the height of all its rows, and the desk takes the rest. */
  section {
    --columns: 3;
    --for-panels: calc(3 * round(up, var(--tall) / var(--columns), 1));
    --rows: max(var(--for-panels), round(up, (3 * var(--tall) + var(--slim)) / var(--columns), 1));
    padding: 0.6rem 0.7rem;
    scroll-padding: 0.7rem;
    contain: strict;
    contain-intrinsic-height: calc(var(--rows) * 3.4rem - 0.45rem);
  }
  ul {
    display: grid;
    grid-auto-rows: minmax(2.05rem, 1fr);
    grid-template-columns: repeat(var(--columns), minmax(0, 1fr));
    gap: 0.45rem 0.7rem;
    min-height: 100%;
  }
  li {
    display: grid;
    grid-row: span 3;
    container: cell / size;
  }
  .slim {
    grid-row: auto;
  }
  .spare {
    place-content: center;
    gap: 0.5rem;
    border: 1px dashed var(--line);
    border-radius: 0.85rem;
  }
  @media (max-width: 1060px) {
    section {
      --columns: 2;
    }
  }
  @media (min-width: 1300px) {
    .many {
      --columns: 4;
    }
  }
</style>
