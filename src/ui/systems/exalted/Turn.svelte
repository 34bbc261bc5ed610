<script lang="ts">
  import { battle, usualAction } from './battle'
  import { openCombatant } from './open'

  /** What one combatant can do on the track. */
  const { character }: { character: string } = $props()

  const place = $derived(battle()?.places.find(({ id }) => id === character))
</script>

{#if place}
  {const action = $derived(usualAction(place))}
  <button type="button" class="slim" aria-label="{action.label} for {place.name}" onclick={action.run}>
    {action.label}
  </button>
  <button
    type="button"
    class="slim"
    aria-label="Speed… for {place.name}"
    title="Another Speed, another tick, or leave the battle"
    onclick={() => openCombatant(character)}
  >
    Speed…
  </button>
{/if}
