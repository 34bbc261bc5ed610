<script lang="ts">
  import Eye from '~icons/lucide/eye'
  import EyeOff from '~icons/lucide/eye-off'
  import { send } from '../host.svelte'
  import { Form } from '../input/form.svelte'

  const { fields } = new Form(
    () => ({ text: '', isPublic: false }),
    () => ['jot'],
  )

  async function jot(shared: boolean): Promise<void> {
    const sent = fields.text
    if (!sent.trim()) return
    // Cleared at once, so that a second Enter cannot send it twice; a refusal gives it back.
    fields.text = ''
    if (await send({ type: 'journal.jot', text: sent, visibility: shared ? 'public' : 'gm' })) fields.isPublic = false
    else fields.text ||= sent
  }
</script>

<div class="row">
  <input
    id="jot"
    data-field="text formula"
    class="grow"
    aria-label="Note or roll"
    title="Enter keeps it to yourself. Shift+Enter tells the players."
    placeholder="Add a note, or roll 2d6+1…"
    autocomplete="off"
    bind:value={fields.text}
    onkeydown={(event) => event.key === 'Enter' && !event.isComposing && jot(fields.isPublic || event.shiftKey)}
  />
  <button
    data-repeats
    class={{ secret: !fields.isPublic }}
    title="Who sees the next note or roll"
    onclick={() => (fields.isPublic = !fields.isPublic)}
  >
    {#if fields.isPublic}<Eye />Public{:else}<EyeOff />GM{/if}
  </button>
</div>

<style>
  div {
    gap: 0.35rem;
    padding: 0 0.35rem;
  }
  button {
    width: 5.4rem;
    padding: 0;
  }
</style>
