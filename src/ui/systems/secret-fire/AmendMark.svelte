<script lang="ts">
  import Dialog from '../../gm/dialogs/Dialog.svelte'
  import { host, livePreview, send } from '../../gm/host.svelte'
  import { Form } from '../../gm/input/form.svelte'
  import Changes from '../../gm/journal/Changes.svelte'
  import Check from '../../widgets/Check.svelte'
  import { among } from '../../widgets/options'
  import SelectField from '../../widgets/SelectField.svelte'
  import TextField from '../../widgets/TextField.svelte'
  import type { FireSorcerer } from './draft.svelte'

  const { mark, bearer }: { mark: FireSorcerer['marks'][number]; bearer: string } = $props()

  const form = new Form(
    () => ({ text: mark.text, cause: mark.cause, moveTo: bearer, strike: false }),
    () => [`mark ${mark.id}`, 'characters', bearer],
  )
  const change = $derived(form.fields)
  const command = $derived({ type: 'secret-fire.edit-mark', sorcerer: bearer, mark: mark.id, ...form.changes } as const)
  const preview = livePreview(() => command)
  const sorcerers = host.campaign.sorcerers.filter(({ system }) => system === 'secret-fire')
</script>

<Dialog title="Amend a Mark" submit="Amend" onsubmit={() => !form.changed || send(command)}>
  <TextField label="The Mark" field="text" required bind:value={change.text} />
  <TextField label="Its cause" field="cause" bind:value={change.cause} />
  <SelectField label="Borne by" {...among(sorcerers)} bind:value={change.moveTo} />
  <Check label="Remove it: it never happened" bind:checked={change.strike} />
  <Changes changes={preview.value?.result.changes} problem={preview.error} />
</Dialog>
