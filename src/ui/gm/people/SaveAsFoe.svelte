<script lang="ts">
  import { notify } from '../dialogs/notices.svelte'
  import { send } from '../host.svelte'

  /** It copies what is saved, so a form with changes turns it off. */
  const { id, disabled }: { id: string; disabled: boolean } = $props()

  async function save(): Promise<void> {
    if (await send({ type: 'prep.copy', character: id })) notify('Saved as a foe. Find them under Prep.')
  }
</script>

<button type="button" {disabled} title="Keep a copy in your prep" onclick={save}>Save as a foe</button>
