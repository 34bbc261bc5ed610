<script lang="ts">
  import type { JournalLine } from '../../../core/journal/view'
  import Dialog from '../../gm/dialogs/Dialog.svelte'
  import { liveQuery, livePreview, send } from '../../gm/host.svelte'
  import Changes from '../../gm/journal/Changes.svelte'
  import NumberField from '../../widgets/NumberField.svelte'

  const { line }: { line: JournalLine } = $props()

  const cost = liveQuery(() => ({ type: 'exalted.cost', entry: line.id }))
  const change = $state<{ motes?: number; willpower?: number }>({})
  const command = $derived({ type: 'exalted.amend', entry: line.id, ...change } as const)
  const preview = livePreview(() => ((change.motes ?? change.willpower) === undefined ? null : command))
</script>

<Dialog title="Amend the past" submit="Amend" width={36} onsubmit={() => send(command)}>
  <p>{line.story} <span class="muted small">{line.when}</span></p>
  {#if cost.value}
    {const { motes, willpower } = $derived(cost.value)}
    <div class="fields" {@attach (fields) => fields.querySelector('input')?.focus()}>
      <NumberField label="Motes" min={0} placeholder="Was {motes}" bind:value={change.motes} />
      {#if willpower !== null}
        <NumberField label="Willpower" min={0} max={10} placeholder="Was {willpower}" bind:value={change.willpower} />
      {/if}
    </div>
  {/if}
  <Changes changes={preview.value?.result.changes} problem={cost.error || preview.error} />
</Dialog>
