<script lang="ts">
  import { send } from '../../gm/host.svelte'
  import SentNumber from '../../widgets/SentNumber.svelte'
  import { battle } from './battle'
  import { usualAction } from './turns'

  /** Exalted's part of a combatant's dialog: act at any Speed, or set the tick by hand. */
  const { character: combatant }: { character: string } = $props()

  const SPEEDS = [1, 2, 3, 4, 5, 6, 7]
  const NUMBERS = [
    ['tick', 'next', 'Next acts on'],
    ['speed', 'speed', 'Usual Speed'],
  ] as const

  const place = $derived(battle()?.places.find(({ id }) => id === combatant))
</script>

{#if place}
  {const action = $derived(usualAction(place))}
  <button type="button" class="slim" aria-label="{action.label} for {place.name}" onclick={action.run}>
    {action.label}
  </button>
  <div class="stack speeds">
    <div class="row small" role="group" aria-label="Act now, at Speed">
      <span class="muted whole">At Speed</span>
      {#each SPEEDS as speed (speed)}
        <button type="button" class="slim grow" onclick={() => send({ type: 'exalted.act', combatant, speed })}>
          {speed}
        </button>
      {/each}
    </div>
    {#if place.shaping}<p class="bad small">Any such action interrupts “{place.shaping.spell}”.</p>{/if}
    <div class="fields">
      {#each NUMBERS as [field, key, label] (field)}
        <SentNumber
          {label}
          {field}
          min={0}
          value={place[key]}
          send={(value) => send({ type: 'exalted.edit-combatant', combatant, [field]: value })}
        />
      {/each}
    </div>
  </div>
{/if}

<style>
  .speeds {
    order: 1;
    width: 100%;
  }
  [role='group'] {
    gap: 0.2rem;
  }
  [role='group'] button {
    padding-inline: 0;
  }
</style>
