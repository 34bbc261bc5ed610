<script lang="ts">
  import { untrack } from 'svelte'
  import TextField from '../../widgets/TextField.svelte'
  import Dialog from './Dialog.svelte'

  /** Asks for one line. */
  interface Props {
    title: string
    label: string
    submit: string
    initial?: string
    hint?: string
    use: (text: string) => unknown
  }
  const { title, label, submit, initial = '', hint, use }: Props = $props()

  let text = $state(untrack(() => initial))
</script>

<Dialog {title} {submit} onsubmit={() => use(text)} width={28}>
  <TextField {label} bind:value={text} />
  {#if hint}<p class="muted small">{hint}</p>{/if}
</Dialog>
