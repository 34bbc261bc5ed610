<script lang="ts">
  import { LIMITS } from '../../../core/words'
  import { liveQuery, type Answered } from '../../gm/host.svelte'
  import { matching } from '../../matching'
  import Listbox from '../../widgets/Listbox.svelte'
  import { drafts } from './draft.svelte'

  type Precedent = Answered<'secret-fire.precedents'>[number]

  /** The working's name, offering how it was ruled before. */
  const { follow, onenter }: { follow: (precedent: Precedent) => void; onenter: () => void } = $props()
  const draft = $derived(drafts.onDesk)

  let box: HTMLInputElement
  let offering = $state(false)
  let place = $state(-1)

  const precedents = liveQuery(() => (offering ? { type: 'secret-fire.precedents' } : null))
  const offers = $derived(
    matching(precedents.value ?? [], draft.working.title, ({ ruling }) => [ruling.title, '']).slice(0, 5),
  )
  const typed = $derived(draft.working.title.trim() !== '')

  export const focus = (): void => box.focus()

  function pressed(event: KeyboardEvent): void {
    const move = { ArrowDown: 1, ArrowUp: -1 }[event.key]
    const taken =
      event.key === 'Enter'
        ? offers[place]
        : event.key === 'Tab' && !event.shiftKey && typed && offers[Math.max(0, place)]
    if (move) place = Math.max(-1, Math.min(offers.length - 1, place + move))
    else if (taken) follow(taken)
    else if (event.key === 'Enter') onenter()
    else return
    event.preventDefault()
  }
</script>

<div class="grow">
  <input
    bind:this={box}
    bind:value={draft.working.title}
    role="combobox"
    aria-label="Name of the working"
    data-field="title"
    aria-controls="precedents"
    aria-expanded={offers.length > 0}
    aria-activedescendant={offers[place] ? `precedents-${place}` : undefined}
    placeholder="Name it (optional)"
    autocomplete="off"
    maxlength={LIMITS.name}
    onfocus={() => (offering = true)}
    onblur={() => (offering = false)}
    oninput={() => (place = -1)}
    onkeydown={pressed}
  />
  <Listbox id="precedents" label="Cast before" items={offers} active={place} onpick={follow}>
    {#snippet children({ ruling, words }, nth)}
      <span class="clip grow">{ruling.title} <span class="muted small">{words}</span></span>
      {#if typed && nth === Math.max(0, place)}<kbd>Tab</kbd>{/if}
    {/snippet}
  </Listbox>
</div>

<style>
  input {
    width: 100%;
  }
  div :global(#precedents) {
    position: absolute;
    inset: calc(100% + 0.2rem) 0 auto 15%;
    z-index: 3;
    padding: 0.25rem;
    border: 1px solid var(--edge);
    border-radius: var(--radius);
    background: var(--surface);
    box-shadow: 0 0.4rem 1.2rem #0008;
  }
</style>
