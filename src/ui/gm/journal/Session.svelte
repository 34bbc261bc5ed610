<script lang="ts">
  import TextField from '../../widgets/TextField.svelte'
  import Dialog from '../dialogs/Dialog.svelte'
  import { host, send } from '../host.svelte'
  import { Form } from '../input/form.svelte'
  import { onEnter } from '../input/hotkeys'
  import { committing } from '../input/type-ahead'

  const { close }: { close: () => void } = $props()

  const { session, sessionName } = host.campaign.clock
  const { fields } = new Form(
    () => ({ name: sessionName, next: '' }),
    () => [`session ${session}`],
  )

  const rename = async (): Promise<unknown> =>
    fields.name === sessionName || send({ type: 'session.name', name: fields.name })

  const startNext = committing(async () => {
    if (
      await send({
        type: 'session.start',
        name: fields.next,
        endedName: fields.name === sessionName ? undefined : fields.name,
      })
    )
      close()
  })
</script>

<Dialog title="Game sessions" submit="Keep the name" onsubmit={rename}>
  <TextField label="Session {session}, the one in play" placeholder="Its name, for the log" bind:value={fields.name} />
  <label class="muted small" for="next-session">Session {session + 1}</label>
  <div class="row next">
    <input
      id="next-session"
      class="grow"
      placeholder="Its name, if you have one"
      bind:value={fields.next}
      onkeydown={onEnter(startNext)}
    />
    <button type="button" onclick={startNext}>Start session {session + 1}</button>
  </div>
  <p class="muted small">
    Starting a session closes the last one’s log and takes a backup. The clock stays where it is.
  </p>
</Dialog>

<style>
  .next {
    margin-top: -0.45rem;
  }
</style>
