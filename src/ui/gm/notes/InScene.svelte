<script lang="ts">
  import type { GmCharacter } from '../../../core/characters/gm-view'
  import { people } from '../people/people.svelte'
  import { choose } from '../selection.svelte'

  const { npcs }: { npcs: GmCharacter[] } = $props()
</script>

<section class="scroll" aria-label="In this scene">
  <h3>In this scene</h3>
  {#each npcs as { id, hidden, down } (id)}
    <button class="item" onclick={() => choose(id)}>
      <bdi class={['grow clip', { secret: hidden }]}>{people.byId.get(id)?.name}</bdi>
      {#if hidden || down}<span class="muted small">{down ? 'down' : 'hidden'}</span>{/if}
    </button>
  {/each}
</section>

<style>
  section {
    flex: none;
    padding-top: 0.3rem;
  }
  section:not(:only-child) {
    max-height: 45%;
  }
  section:only-child {
    flex: 1;
  }
</style>
