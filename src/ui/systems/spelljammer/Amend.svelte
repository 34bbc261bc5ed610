<script lang="ts">
  import type { JournalLine } from '../../../core/journal/view'
  import Dialog from '../../gm/dialogs/Dialog.svelte'
  import { liveQuery, livePreview, send } from '../../gm/host.svelte'
  import Changes from '../../gm/journal/Changes.svelte'
  import NumberField from '../../widgets/NumberField.svelte'
  import Words from '../../widgets/Words.svelte'

  const { line }: { line: JournalLine } = $props()

  const cost = liveQuery(() => ({ type: 'spelljammer.cost', entry: line.id }))
  let points = $state<number>()
  let pool = $state<number>()
  const amendment = $derived({ type: 'spelljammer.amend', entry: line.id, points, pool } as const)
  const preview = livePreview(() => ((points ?? pool) === undefined ? null : amendment))
</script>

<Dialog title="Amend the past" submit="Amend" width={36} onsubmit={() => send(amendment)}>
  <p><Words text={line.story} /> <span class="muted small">{line.when}</span></p>
  {#if cost.value}
    <div class="fields" {@attach (fields) => fields.querySelector('input')?.focus()}>
      <NumberField
        label="Spell points"
        field="points"
        min={0}
        placeholder="Was {cost.value.points}"
        bind:value={points}
      />
      {#if cost.value.pool !== null}
        <NumberField
          label="From the Spell Pool"
          field="pool"
          min={0}
          placeholder="Was {cost.value.pool}"
          bind:value={pool}
        />
      {/if}
    </div>
  {/if}
  <Changes changes={preview.value?.result.changes} problem={cost.error || preview.error} />
</Dialog>
