<script lang="ts" module>
  // It outlives a look at another tab. The key stays with the words, so that sending them again saves them once.
  const draft = $state({ text: '', key: '' })
</script>

<script lang="ts">
  import type { Whisper } from '../../core/seats/whispers'
  import { LIMITS } from '../../core/words'
  import { request, Sending } from './host.svelte'

  const { whispers }: { whispers: Whisper[] } = $props()

  const sending = new Sending()
  let form: HTMLFormElement

  async function send(event: SubmitEvent): Promise<void> {
    event.preventDefault()
    const { text } = draft
    const key = (draft.key ||= String(Math.random()))
    const sent = text.trim() && (await sending.run(() => request('whisper', text, key)))
    if (sent && draft.key === key) Object.assign(draft, { text: '', key: '' })
  }

  $effect(() => {
    void whispers
    form.scrollIntoView({ block: 'end' })
  })
</script>

<div class="stack said" role="log" aria-label="Whispers">
  {#each whispers as { byPlayer, when, text }, index (index)}
    <div class={['card', { mine: byPlayer }]}>
      <p class={['small', byPlayer ? 'muted' : 'secret']}>{byPlayer ? 'You' : 'The GM'} · {when}</p>
      <p class="typed" dir="auto">{text}</p>
    </div>
  {:else}
    <p class="muted">What is said here is between you and the GM.</p>
  {/each}
</div>
<form bind:this={form} class="stack" onsubmit={send}>
  <p class="bad" role="alert">{sending.refusal}</p>
  <div class="row">
    <textarea
      class="grow"
      aria-label="Whisper to the GM"
      placeholder="Whisper to the GM…"
      rows="2"
      maxlength={LIMITS.whisper}
      bind:value={draft.text}
      oninput={() => (draft.key = '')}></textarea>
    <button class="primary">Send</button>
  </div>
</form>

<style>
  .said {
    margin-top: auto;
  }
  .card {
    margin-right: 2rem;
  }
  .mine {
    margin: 0 0 0 2rem;
    background: var(--raised);
  }
  form {
    gap: 0.3rem;
    scroll-margin: 1rem;
  }
  .row {
    align-items: stretch;
  }
</style>
