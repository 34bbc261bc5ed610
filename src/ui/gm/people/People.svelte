<script lang="ts">
  import EyeOff from '~icons/lucide/eye-off'
  import Plus from '~icons/lucide/plus'
  import type { GmCharacter } from '../../../core/characters/gm-view'
  import { dotted, healthFigure } from '../../../core/words'
  import Words from '../../widgets/Words.svelte'
  import Dialog from '../dialogs/Dialog.svelte'
  import { host } from '../host.svelte'
  import { matching } from '../../matching'
  import { addCharacter, addSorcerer, openCharacter } from './open'

  const SHOWN = 200
  const PRESENCES = { table: '', bench: 'offstage', mentioned: 'only named so far', gone: '' }

  let typed = $state('')
  const found = $derived(
    matching(host.campaign.characters, typed, ({ name, aliases, knownAs, side }) => [
      name,
      dotted(...aliases, knownAs, side),
    ]),
  )

  function about({ role, system, side, health, knownAs, presence }: GmCharacter): string {
    return dotted(
      role === 'player' ? 'Player' : 'NPC',
      system && 'sorcerer',
      side,
      health && healthFigure(health),
      knownAs && `known as ${knownAs}`,
      PRESENCES[presence],
    )
  }
</script>

<Dialog title="Characters" place="side" onsubmit={() => void (found[0] && openCharacter(found[0].id))}>
  <input type="search" aria-label="Find a character" placeholder="Find by any name, or by side" bind:value={typed} />
  <ul>
    {#each found.slice(0, SHOWN) as one (one.id)}
      <li>
        <button type="button" class="item two-lines" onclick={() => openCharacter(one.id)}>
          <span class="row">
            <span class="clip grow"><Words text={one.name} /></span>
            {#if one.hidden}<span class="row secret small whole"><EyeOff />Hidden</span>{/if}
          </span>
          <span class="clip small muted"><Words text={about(one)} /></span>
        </button>
      </li>
    {:else}
      <li class="muted small">
        {typed
          ? 'Nobody is called that.'
          : 'Everyone in the story is listed here, as is anyone whom you name as a target.'}
      </li>
    {/each}
  </ul>
  {#if found.length > SHOWN}<p class="muted small">And {found.length - SHOWN} more. Type a name to find them.</p>{/if}
  {#snippet footer()}
    <button type="button" onclick={() => addSorcerer()}><Plus />Add a sorcerer</button>
    <button type="button" onclick={addCharacter}><Plus />Add anyone else</button>
  {/snippet}
</Dialog>
