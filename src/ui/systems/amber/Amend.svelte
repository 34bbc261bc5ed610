<script lang="ts">
  import type { JournalLine } from '../../../core/journal/view'
  import { numeral } from '../../../core/words'
  import Dialog from '../../gm/dialogs/Dialog.svelte'
  import { liveQuery, livePreview, send, type Fields } from '../../gm/host.svelte'
  import Changes from '../../gm/journal/Changes.svelte'
  import NumberField from '../../widgets/NumberField.svelte'
  import { amberSorcerer } from './draft.svelte'
  import SourceField from './SourceField.svelte'

  const { line }: { line: JournalLine } = $props()

  const was = liveQuery(() => ({ type: 'amber.entry', entry: line.id }))
  const change = $state<Omit<Fields<'amber.amend'>, 'entry'>>({})
  const command = $derived({ type: 'amber.amend', entry: line.id, ...change } as const)
  const preview = livePreview(() => (Object.values(change).some((value) => value !== undefined) ? command : null))
</script>

<Dialog title="Amend the past" submit="Amend" width={36} onsubmit={() => send(command)}>
  <p>{line.story}<br /><span class="muted small">{line.when}</span></p>
  {#if was.value}
    {const { source, power, circle } = $derived(was.value)}
    <div class="fields" {@attach (fields) => fields.querySelector('select')?.focus()}>
      <SourceField
        label="It drew on"
        sources={amberSorcerer(line.character ?? undefined)?.sources ?? []}
        usual={source}
        bind:value={change.source}
      />
      <NumberField label="Or its Power" field="power" placeholder="Was {numeral(power)}" bind:value={change.power} />
      <NumberField label="Circle" min={1} placeholder="Was {circle}" bind:value={change.circle} />
    </div>
  {/if}
  <Changes changes={preview.value?.result.changes} problem={was.error || preview.error} />
  <p class="muted small">This corrects the books, not the story. What the spell was said to do stands.</p>
</Dialog>
