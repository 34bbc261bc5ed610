<script lang="ts">
  import Dialog from '../../gm/dialogs/Dialog.svelte'
  import NumberField from '../../widgets/NumberField.svelte'
  import SpanField from '../../widgets/SpanField.svelte'
  import { drafts } from './draft.svelte'

  const draft = $derived(drafts.onDesk)
</script>

<Dialog title="More about this cast" place="side" submit="Done" onsubmit={() => true}>
  <div class="fields">
    <NumberField
      label="Add to the roll"
      field="modifier"
      min={-99}
      max={99}
      placeholder="0"
      bind:value={draft.plan.modifier}
    />
    <NumberField
      label="Extra dice"
      field="bonusDice"
      min={-10}
      max={10}
      placeholder="0"
      bind:value={draft.plan.bonusDice}
    />
    <NumberField
      label="Add to the price"
      field="priceAdjustment"
      min={-999}
      max={999}
      placeholder="0"
      bind:value={draft.plan.priceAdjustment}
    />
    <NumberField
      label="Roll against"
      field="target"
      min={-999}
      max={999}
      placeholder="The game’s"
      bind:value={draft.plan.target}
    />
    <SpanField label="Lasts" unset="As written" none="An instant" bind:value={draft.details.lasts} />
  </div>
  <p class="muted small">These hold for this cast alone.</p>
</Dialog>
