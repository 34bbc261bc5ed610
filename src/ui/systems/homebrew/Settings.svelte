<script lang="ts">
  import { previewAs } from '../../gm/drop/previews'
  import { liveQuery } from '../../gm/host.svelte'
  import { openEditor } from './open'

  const games = liveQuery(() => ({ type: 'homebrew.games' }))
</script>

<p class="muted small">
  Write a magic system in a form, or start from a preset. Each is kept in this campaign, and can be shared as a file.
</p>
<ul>
  {#each games.value ?? [] as { id, game, kept } (id)}
    <li>
      <button type="button" class="item" onclick={() => openEditor(id)}>
        <span><b>{game.name}</b>{kept ? '' : ' (preset)'}<br /><span class="muted small">{game.about}</span></span>
      </button>
    </li>
  {/each}
</ul>
<div class="row">
  <button type="button" onclick={() => openEditor(null)}>A new game, or one from a file…</button><button
    type="button"
    onclick={() => previewAs('spells')}
  >
    Import spells…
  </button>
</div>
