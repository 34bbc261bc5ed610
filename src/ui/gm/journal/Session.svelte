<script lang="ts">
  import { untrack } from 'svelte'
  import { LIMITS } from '../../../core/words'
  import Field from '../../widgets/Field.svelte'
  import TextField from '../../widgets/TextField.svelte'
  import Dialog from '../dialogs/Dialog.svelte'
  import { host, liveQuery, send } from '../host.svelte'
  import { Form } from '../input/form.svelte'
  import { onEnter } from '../input/hotkeys'
  import { committing } from '../input/type-ahead'

  const { number, close }: { number?: number; close: () => void } = $props()

  const { clock } = host.campaign
  const session = untrack(() => number) ?? clock.session
  const inPlay = session === clock.session
  const sessions = liveQuery(() => ({ type: 'sessions' }))
  const form = new Form(
    () => {
      const {
        name = inPlay ? clock.sessionName : '',
        summary = '',
        nextTime = '',
      } = sessions.value?.[session - 1] ?? {}
      return { name, summary, nextTime, next: '' }
    },
    () => [`session ${session}`],
  )
  const { fields } = form

  async function keep({ next, ...changes } = form.changes): Promise<unknown> {
    return Object.keys(changes).length === 0 || send({ type: 'session.edit', session, ...changes })
  }

  const startNext = committing(async () => {
    // The summary is a step of its own, so that undoing the start does not lose it.
    const { name: endedName, ...written } = form.changes
    if ((await keep(written)) && (await send({ type: 'session.start', name: fields.next, endedName }))) close()
  })
</script>

<Dialog title="Game sessions" width={36} submit="Keep" onsubmit={() => keep()}>
  <TextField
    label="Session {session}{inPlay ? ', the one in play' : ''}"
    field="name"
    placeholder="Its name, for the log"
    bind:value={fields.name}
  />
  <Field label="Summary, which the players’ log begins with" field="summary">
    <textarea dir="auto" rows="4" maxlength={LIMITS.text} bind:value={fields.summary}></textarea>
  </Field>
  <Field label="Next time, for you alone" field="nextTime">
    <textarea dir="auto" rows="2" maxlength={LIMITS.text} bind:value={fields.nextTime}></textarea>
  </Field>
  {#if inPlay}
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
  {/if}
</Dialog>

<style>
  .next {
    margin-top: -0.45rem;
  }
</style>
