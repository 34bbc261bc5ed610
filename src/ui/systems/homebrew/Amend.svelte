<script lang="ts">
  import type { JournalLine } from '../../../core/journal/view'
  import Dialog from '../../gm/dialogs/Dialog.svelte'
  import { liveQuery, livePreview, send } from '../../gm/host.svelte'
  import Changes from '../../gm/journal/Changes.svelte'
  import NumberField from '../../widgets/NumberField.svelte'

  const { line }: { line: JournalLine } = $props()

  const paid = liveQuery(() => ({ type: 'homebrew.entry', entry: line.id }))
  let price = $state<number>()
  const command = $derived({ type: 'homebrew.amend', entry: line.id, price } as const)
  const preview = livePreview(() => (price === undefined ? null : command))
</script>

<Dialog
  title="Amend the past"
  submit={paid.error ? 'Back' : 'Amend'}
  width={36}
  onsubmit={() => paid.error || send(command)}
>
  <p>{line.story}<br /><span class="muted small">{line.when}</span></p>
  {#if paid.error}
    <p class="muted">{paid.error}</p>
  {:else}
    <div class="fields">
      <NumberField
        label={paid.value?.slots ? 'Slot level, or 0' : 'The price'}
        field="price slot"
        min={0}
        placeholder={paid.value ? `Was ${paid.value.price}` : ''}
        bind:value={price}
      />
    </div>
    <Changes changes={preview.value?.result.changes} problem={preview.error} />
    <p class="muted small">Only the price changes. The roll and what came of it stand.</p>{/if}
</Dialog>
