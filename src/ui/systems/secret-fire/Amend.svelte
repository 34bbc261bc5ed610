<script lang="ts">
  import type { JournalLine } from '../../../core/journal/view'
  import { dotted } from '../../../core/words'
  import { ARMORS, MAGNITUDES } from '../../../systems/secret-fire/words'
  import Dialog from '../../gm/dialogs/Dialog.svelte'
  import { liveQuery, livePreview, send, type Fields } from '../../gm/host.svelte'
  import Changes from '../../gm/journal/Changes.svelte'
  import NumberField from '../../widgets/NumberField.svelte'
  import SelectField from '../../widgets/SelectField.svelte'

  const { line }: { line: JournalLine } = $props()

  const ruled = liveQuery(() => ({ type: 'secret-fire.entry', entry: line.id }))
  const change = $state<Omit<Fields<'secret-fire.amend'>, 'entry'>>({})
  const command = $derived({ type: 'secret-fire.amend', entry: line.id, ...change } as const)
  const preview = livePreview(() => (Object.values(change).some((value) => value !== undefined) ? command : null))
</script>

<Dialog title="Amend the past" submit="Amend" width={36} onsubmit={() => send(command)}>
  <p>{line.story}<br /><span class="muted small">{dotted(line.when, line.details[0])}</span></p>
  {#if ruled.value}
    {const was = $derived(ruled.value)}
    <div class="fields" {@attach (fields) => fields.querySelector('select')?.focus()}>
      <SelectField
        label="Armor worn"
        options={ARMORS}
        bind:value={() => change.armor ?? was.armor, (armor) => (change.armor = armor)}
      />
      <SelectField
        label="Magnitude"
        options={MAGNITUDES}
        bind:value={() => change.magnitude ?? was.magnitude, (magnitude) => (change.magnitude = magnitude)}
      />
      <NumberField
        label="Or the price itself"
        field="price"
        min={0}
        placeholder="Was {was.price}"
        bind:value={change.price}
      />
    </div>
  {/if}
  <Changes changes={preview.value?.result.changes} problem={ruled.error || preview.error} />
  <p class="muted small">
    This corrects the books, not the story. No die is rolled again, and nothing since is undone.
  </p>
</Dialog>
