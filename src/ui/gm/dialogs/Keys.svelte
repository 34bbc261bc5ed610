<script lang="ts">
  import { screenOf, type Actions } from '../games.svelte'
  import { keyName } from '../input/hotkeys'
  import { selection } from '../selection.svelte'
  import Dialog from './Dialog.svelte'

  const { actions }: { actions: Actions } = $props()

  const keys = $derived([
    ['1 to 9', 'Choose a sorcerer, or another of the party'],
    ...(screenOf(selection.sorcerer?.system)?.keys ?? []),
    ['*', 'Who sees the cast or roll: public, effect only, GM only'],
    ...Object.values(actions).flatMap(({ key, label }) => (key ? [[keyName(key), label]] : [])),
    ['0', 'Accept a player’s proposal'],
    [';', 'Change it on the desk, then offer it back'],
    ['Delete', 'Decline it'],
    ['Shift Enter', 'In the note line: tell the players'],
    ['Esc', 'Leave a field, close what is open, or go back to the notes'],
  ])
</script>

<Dialog title="Keys" width={68} submit="Done" onsubmit={() => true}>
  <dl>
    {#each keys as [key, does] (does)}
      <div class="row">
        <dt><kbd>{key}</kbd></dt>
        <dd>{does}</dd>
      </div>
    {/each}
  </dl>
  {#snippet footer()}
    <p class="muted small">No single key acts while you type in a text field. Settings can turn them off.</p>
  {/snippet}
</Dialog>

<style>
  dl {
    columns: 2;
  }
  .row {
    align-items: baseline;
    padding-block: 0.2rem;
    break-inside: avoid;
  }
  dt {
    flex: 0 0 6.5rem;
    text-align: end;
  }
</style>
