<script lang="ts">
  import TextField from '../../widgets/TextField.svelte'
  import Dialog from '../dialogs/Dialog.svelte'
  import { send, host } from '../host.svelte'
  import { onEnter } from '../input/hotkeys'
  import { committing } from '../input/type-ahead'

  const { close }: { close: () => void } = $props()

  const { session, sessionName } = host.campaign.clock
  let name = $state(sessionName)
  let next = $state('')

  const rename = async (): Promise<unknown> => name === sessionName || send({ type: 'session.name', name })

  const startNext = committing(async () => {
    if (await send({ type: 'session.start', name: next, endedName: name === sessionName ? undefined : name })) close()
  })
</script>

<Dialog title="Game sessions" submit="Keep the name" onsubmit={rename}>
  <TextField label="Session {session}, the one in play" placeholder="Its name, for the log" bind:value={name} />
  <label class="muted small" for="next-session">Session {session + 1}</label>
  <div class="row next">
    <input
      id="next-session"
      class="grow"
      placeholder="Its name, if you have one"
      bind:value={next}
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
