<script lang="ts">
  import Eye from '~icons/lucide/eye'
  import EyeOff from '~icons/lucide/eye-off'
  import { LIMITS } from '../../../core/words'
  import Words from '../../widgets/Words.svelte'
  import { liveQuery, send } from '../host.svelte'
  import { Form } from '../input/form.svelte'

  const { fields } = new Form(
    (): { text: string; chosen?: 'public' | 'gm' | undefined } => ({ text: '' }),
    () => ['jot'],
  )

  const text = $derived(fields.text.trim())
  const reading = liveQuery(() =>
    text && text.length <= LIMITS.name ? { type: 'roll-line', text, visibility: fields.chosen } : null,
  )
  const roll = $derived(reading.error ? null : reading.value)
  const isPublic = $derived((roll?.visibility ?? fields.chosen) === 'public')

  async function jot(visibility: typeof fields.chosen): Promise<void> {
    const sent = fields.text
    if (!text) return
    // Cleared at once, so that a second Enter cannot send it twice; a refusal gives it back.
    fields.text = ''
    if (await send({ type: 'journal.jot', text: sent, visibility })) fields.chosen = undefined
    else fields.text ||= sent
  }
</script>

<p class={['small', reading.error ? 'bad' : 'muted']} role="status" hidden={!roll && !reading.error}>
  <Words text={reading.error || `${roll?.words} · ${isPublic ? 'the players see it' : 'only you see it'}`} />
</p>
<div class="row">
  <input
    id="jot"
    data-field="text formula"
    class="grow"
    aria-label="Note or roll"
    title="Enter keeps a note to yourself. Shift+Enter tells the players."
    placeholder="A note, or “Brann 2d6+3 vs 9”"
    autocomplete="off"
    bind:value={fields.text}
    onkeydown={(event) => event.key === 'Enter' && !event.isComposing && jot(event.shiftKey ? 'public' : fields.chosen)}
  />
  <button
    data-repeats
    class={{ secret: !isPublic }}
    title="Who sees the next note or roll"
    onclick={() => (fields.chosen = isPublic ? 'gm' : 'public')}
  >
    {#if isPublic}<Eye />Public{:else}<EyeOff />GM{/if}
  </button>
</div>

<style>
  p {
    padding: 0.25rem 0.5rem;
    border-top: 1px solid var(--line);
    overflow-wrap: anywhere;
  }
  div {
    gap: 0.35rem;
    padding: 0 0.35rem;
  }
  button {
    width: 5.4rem;
    padding: 0;
  }
</style>
