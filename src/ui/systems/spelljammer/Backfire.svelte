<script lang="ts">
  import Dialog from '../../gm/dialogs/Dialog.svelte'
  import { send } from '../../gm/host.svelte'
  import { Form } from '../../gm/input/form.svelte'
  import TextField from '../../widgets/TextField.svelte'

  const { sorcerer, owed, spell }: { sorcerer: string; owed: string; spell: string } = $props()

  const { fields } = new Form(
    () => ({ typed: '' }),
    () => ['backfire', 'owed', owed],
  )

  const settle = (): unknown =>
    send({
      type: 'spelljammer.backfire',
      sorcerer,
      owed,
      ...(/^\s*\d+\s*$/.test(fields.typed) ? { result: Number(fields.typed) } : { text: fields.typed }),
    })
</script>

<Dialog title="“{spell}” backfires" submit="Settle it" onsubmit={settle}>
  <TextField label="What happens, or a number rolled on the table of backfires" required bind:value={fields.typed} />
</Dialog>
