<script lang="ts">
  import Plus from '~icons/lucide/plus'
  import { chooseFiles } from '../drop/choose-files'
  import { host } from '../host.svelte'
  import InScene from './InScene.svelte'
  import Pictures from './Pictures.svelte'
  import { editNote, reading } from './reading.svelte'

  const { notes, pictures, characters } = $derived(host.campaign)
  const { note } = $derived(reading)
  const hasPictures = $derived(pictures.length > 0 || characters.some(({ portrait }) => portrait))
  const npcs = $derived(characters.filter(({ role, presence }) => role === 'npc' && presence === 'table'))
</script>

<section class={['notes', { hasSide: hasPictures || npcs.length > 0 }]} aria-label="Notes">
  <div class="row which">
    {#if notes.length > 1}
      <select class="grow" aria-label="Note" bind:value={() => note?.id, (id) => id && reading.turnTo(id)}>
        {#each notes as { id, name } (id)}<option value={id}>{name}</option>{/each}
      </select>
    {:else}
      <h3 class="grow clip">{note?.name ?? 'Notes'}</h3>
    {/if}
    <button class="quiet" aria-label="Write a new note" title="Write a new note" onclick={() => editNote(null)}>
      <Plus />
    </button>
  </div>
  {#if note}
    {#await import('./Reader.svelte') then { default: Reader }}<Reader {note} />{/await}
  {:else}
    <p class="muted">Your notes are read here. Drop or paste Markdown anywhere on this screen.</p>
  {/if}
  <button class="quiet small add" onclick={chooseFiles}>Drop or choose files…</button>
  {#if hasPictures || npcs.length > 0}
    <div class="stack side">
      {#if hasPictures}<Pictures />{/if}
      {#if npcs.length > 0}<InScene {npcs} />{/if}
    </div>
  {/if}
</section>

<style>
  .notes {
    display: grid;
    grid-template:
      'which page' auto
      'outline page' minmax(0, 1fr)
      'add page' auto
      / clamp(10rem, 19%, 16rem) minmax(0, 1fr);
    gap: 0.3rem 1.2rem;
    min-height: 0;
  }
  .hasSide {
    grid-template-areas: 'which page side' 'outline page side' 'add page side';
    grid-auto-columns: clamp(11rem, 21%, 18rem);
  }
  .side {
    grid-area: side;
    min-height: 0;
  }
  .which {
    grid-area: which;
    gap: 0.2rem;
  }
  p {
    grid-area: page;
    place-self: center;
  }
  .add {
    grid-area: add;
    justify-content: start;
  }
</style>
