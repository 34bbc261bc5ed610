<script lang="ts">
  import Dialog from '../../gm/dialogs/Dialog.svelte'
  import { send } from '../../gm/host.svelte'
  import { Form } from '../../gm/input/form.svelte'
  import Check from '../../widgets/Check.svelte'
  import NumberField from '../../widgets/NumberField.svelte'
  import TextField from '../../widgets/TextField.svelte'
  import { battle } from './battle'

  const { id: combatant, close }: { id: string; close: () => void } = $props()

  const SPEEDS = [1, 2, 3, 4, 5, 6, 7]
  const place = $derived(battle()?.places.find(({ id }) => id === combatant))
  const form = new Form(() => {
    const { next, speed, name, hidden, player } = place ?? {}
    return { tick: next ?? undefined, speed, name, hidden, player }
  })

  const save = (): unknown => !form.changed || send({ type: 'exalted.edit-combatant', combatant, ...form.changes })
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
    <NumberField label="Next acts on" field="tick" min={0} placeholder="No tick" bind:value={form.fields.tick} />
    <NumberField label="Usual Speed" field="speed" min={0} bind:value={form.fields.speed} />
    {#if !place?.sorcerer}
      <TextField label="Name" required bind:value={form.fields.name} />
      <Check label="A player’s" bind:checked={form.fields.player} />
      <Check label="Hidden" bind:checked={form.fields.hidden} />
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
