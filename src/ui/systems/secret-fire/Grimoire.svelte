<script lang="ts">
  import { count, dotted } from '../../../core/words'
  import Dialog from '../../gm/dialogs/Dialog.svelte'
  import { liveQuery, type Answered } from '../../gm/host.svelte'
  import { matching } from '../../matching'

  type Precedent = Answered<'secret-fire.precedents'>[number]

  const { follow, close }: { follow: (precedent: Precedent) => void; close: () => void } = $props()

  const precedents = liveQuery(() => ({ type: 'secret-fire.precedents' }))
  let typed = $state('')
  const found = $derived(
    matching(precedents.value ?? [], typed, ({ ruling, words, who }) => [ruling.title, `${words} ${who}`]),
  )

  function take(precedent: Precedent | undefined): void {
    if (!precedent) return
    follow(precedent)
    close()
  }
</script>

<Dialog title="Grimoire" place="side" onsubmit={() => take(found[0])}>
  <input type="search" aria-label="Search the grimoire" placeholder="A name, a Domain or a caster" bind:value={typed} />
  <ul class="scroll">
    {#each found.slice(0, 200) as precedent (precedent.ruling.title)}
      {const { ruling, words, costs, who, date, times, secret } = $derived(precedent)}
      <li>
        <button type="button" class="item" onclick={() => take(precedent)}>
          <span class="serif">{ruling.title}</span>
          <span class="small">{dotted(words, ...costs)}</span>
          <span class="small {secret ? 'secret' : 'muted'}">
            {dotted(`${who}, ${date}`, count(times, 'time'), secret && 'in secret')}
          </span>
        </button>
      </li>
    {:else}
      <li class="muted">
        {typed ? 'No working has those words.' : 'Name a working as you cast it, and how you ruled is kept here.'}
      </li>
    {/each}
    {#if found.length > 200}<li class="muted small">And {found.length - 200} older ones. Search to find them.</li>{/if}
  </ul>
</Dialog>

<style>
  button.item {
    display: grid;
    gap: 0;
    outline-offset: -2px;
  }
  .serif {
    font-size: 1.2rem;
  }
</style>
