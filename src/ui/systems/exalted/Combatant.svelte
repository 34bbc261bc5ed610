<script lang="ts">
  import { untrack } from 'svelte'
  import Dialog from '../../gm/Dialog.svelte'
  import { send } from '../../gm/host.svelte'
  import Check from '../../widgets/Check.svelte'
  import NumberField from '../../widgets/NumberField.svelte'
  import TextField from '../../widgets/TextField.svelte'
  import { battle } from './table'

  const { id: combatant, close }: { id: string; close: () => void } = $props()

  const SPEEDS = [1, 2, 3, 4, 5, 6, 7]
  const place = untrack(() => battle()?.places.find(({ id }) => id === combatant))
  const was = place?.next ?? undefined
  const own = $state({ tick: was, speed: place?.speed })
  const identity = $state({ name: place?.name, hidden: place?.hidden, player: place?.player })

  const save = (): unknown =>
    send({
      type: 'exalted.edit-combatant',
      combatant,
      speed: own.speed,
      tick: own.tick === was ? undefined : own.tick,
      ...(!place?.sorcerer && identity),
    })
</script>

<Dialog title={place?.name ?? ''} submit="Keep changes" onsubmit={save}>
  <h3>Act now, at Speed</h3>
  <div class="row" role="group" aria-label="Act now, at Speed">
    {#each SPEEDS as speed (speed)}
      <button type="button" class="grow" onclick={() => send({ type: 'exalted.act', combatant, speed }).then(close)}>
        {speed}
      </button>
    {/each}
  </div>
  {#if place?.shaping}<p class="bad small">Any such action interrupts “{place.shaping.spell}”.</p>{/if}
  <h3>Or set by hand</h3>
  <div class="fields">
    <NumberField label="Next acts on" min={0} placeholder="No tick" bind:value={own.tick} />
    <NumberField label="Usual Speed" min={0} bind:value={own.speed} />
    {#if !place?.sorcerer}
      <TextField label="Name" required bind:value={identity.name} />
      <Check label="A player’s" bind:checked={identity.player} />
      <Check label="Hidden" bind:checked={identity.hidden} />
    {/if}
  </div>
  {#snippet footer()}
    <button type="button" onclick={() => send({ type: 'exalted.leave', combatant }).then(close)}>
      Leave the battle
    </button>
  {/snippet}
</Dialog>

<style>
  button.grow {
    flex: 1;
  }
</style>
