<script lang="ts">
  import { onDestroy } from 'svelte'
  import Words from '../../widgets/Words.svelte'
  import Dialog from './Dialog.svelte'

  interface Props {
    message: string
    label: string
    likely: boolean
    answer: (yes: boolean) => void
    close: () => void
  }
  const { message, label, likely, answer, close }: Props = $props()

  let yes = false
  onDestroy(() => answer(yes))
</script>

<Dialog title="Before going on" submit={label} onsubmit={() => (yes = true)} width={28}>
  <p><Words text={message} /></p>
  {#snippet footer()}
    <button type="button" data-first={likely ? null : ''} onclick={close}>Go back</button>
  {/snippet}
</Dialog>
