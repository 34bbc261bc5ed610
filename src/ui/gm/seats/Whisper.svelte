<script lang="ts">
  import Field from '../../widgets/Field.svelte'
  import Toggle from '../../widgets/Toggle.svelte'
  import Dialog from '../dialogs/Dialog.svelte'
  import { notify } from '../dialogs/notices.svelte'
  import { attempt, send } from '../host.svelte'
  import { Form } from '../input/form.svelte'
  import { playersCharacters } from './seats'

  /** `answering` is a player's whisper, which is put away once this is sent. */
  const { to, answering }: { to: string | null; answering?: number } = $props()

  const { fields } = new Form(
    () => ({ chosen: to ? [to] : [], text: '' }),
    () => ['whisper', 'characters', to],
  )

  /** With nobody chosen yet, the focus starts on who hears it. */
  function askWho(names: HTMLElement): void {
    if (!to) names.querySelector('button')?.setAttribute('data-first', '')
  }

  async function whisper(): Promise<unknown> {
    if (fields.chosen.length === 0) return notify('Choose who hears it.', 'refusal')
    const done = await send({ type: 'journal.whisper', to: fields.chosen, text: fields.text })
    if (done && answering) await attempt('markRead', answering)
    return done
  }

  function pressed(event: KeyboardEvent & { currentTarget: HTMLTextAreaElement }): void {
    if (event.key !== 'Enter' || event.shiftKey || event.isComposing) return
    event.preventDefault()
    event.currentTarget.form?.requestSubmit()
  }
</script>

<Dialog title="Whisper" submit="Whisper" onsubmit={whisper} width={30}>
  <fieldset class="row wrap" {@attach askWho}>
    <legend data-field="to">Who hears it</legend>
    {#each playersCharacters() as { id, name } (id)}
      <Toggle
        label={name}
        bind:on={
          () => fields.chosen.includes(id),
          (on) => (fields.chosen = on ? [...fields.chosen, id] : fields.chosen.filter((one) => one !== id))
        }
      />
    {:else}
      <p class="muted">Add a player’s character first.</p>
    {/each}
  </fieldset>
  <Field label="Words" field="text">
    <textarea rows="4" required bind:value={fields.text} onkeydown={pressed}></textarea>
  </Field>
  <p class="muted small">It shows on their seats at once, and stays in their edition of the log.</p>
</Dialog>

<style>
  legend {
    margin-bottom: 0.3rem;
  }
</style>
