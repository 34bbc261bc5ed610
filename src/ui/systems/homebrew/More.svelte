<script lang="ts">
  import Dialog from '../../gm/dialogs/Dialog.svelte'
  import NumberField from '../../widgets/NumberField.svelte'
  import SpanField from '../../widgets/SpanField.svelte'
  import { drafts } from './draft.svelte'

  const NUMBERS = [
    ['modifier', 'Add to the roll', 99, '0'],
    ['bonusDice', 'Extra dice', 10, '0'],
    ['priceAdjustment', 'Add to the price', 999, '0'],
    ['target', 'Roll against', 999, 'The game’s'],
  ] as const

  const draft = $derived(drafts.onDesk)
</script>

<Dialog title="More about this cast" place="side" submit="Done" onsubmit={() => true}>
  <div class="fields">
    {#each NUMBERS as [field, label, most, placeholder] (field)}
      <NumberField {label} {field} min={-most} max={most} {placeholder} bind:value={draft.plan[field]} />
    {/each}
    <SpanField label="Lasts" unset="As written" none="An instant" bind:value={draft.details.lasts} />
  </div>
  <p class="muted small">These hold for this cast alone.</p>
</Dialog>
