<script lang="ts">
  import type { DraftKey } from '../../../host/contract'
  import TextField from '../../widgets/TextField.svelte'
  import { Form } from '../input/form.svelte'
  import Dialog from './Dialog.svelte'

  /** Asks for one line. */
  interface Props {
    title: string
    label: string
    submit: string
    initial?: string
    hint?: string
    required?: boolean
    draftKey?: DraftKey
    use: (text: string) => unknown
  }
  const { title, label, submit, initial = '', hint, required, draftKey, use }: Props = $props()

  const { fields } = new Form(
    () => ({ text: initial }),
    () => draftKey ?? [title],
  )
</script>

<Dialog {title} {submit} onsubmit={() => use(fields.text)} width={28}>
  <TextField {label} {required} bind:value={fields.text} />
  {#if hint}<p class="muted small">{hint}</p>{/if}
</Dialog>
