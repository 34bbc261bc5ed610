<script lang="ts">
  import X from '~icons/lucide/x'
  import { count, dotted } from '../../../core/words'
  import { openLater, seatsFooter } from '../dialogs/overlays.svelte'
  import { attempt } from '../host.svelte'
  import { selection } from '../selection.svelte'
  import Proposal from './Proposal.svelte'
  import { nameOf, seats } from './seats'

  const { proposals, unread } = $derived(seats())
  const first = $derived(proposals.find(({ state }) => state === 'waiting'))
  const toChange = $derived(
    proposals.find(({ state, character }) => state === 'changing' && character === selection.sorcerer?.id) ?? first,
  )

  // Binding its height instead would lay out the whole page while it is still being built.
  const measured = ([size]: ResizeObserverSize[]): number => (seatsFooter.height = size?.blockSize ?? 0)
</script>

<!-- It grows upward into the journal's room, so that nothing moves from under the GM's pointer, and takes no focus. -->
<div class="foot" bind:borderBoxSize={null, measured}>
  <section class="scroll" aria-label="From the seats" aria-live="polite">
    {#each proposals as proposal (proposal.character)}
      <Proposal {proposal} keyed={proposal === first} changeKeyed={proposal === toChange} />
    {/each}
    {#each unread as { id, character, text } (id)}
      <article aria-label="{nameOf(character)} whispers">
        <div class="row">
          <b class="grow clip secret">{nameOf(character)} whispers</b>
          <button class="slim" onclick={() => openLater(import('./Whisper.svelte'), { to: character, answering: id })}>
            Reply
          </button>
          <button class="quiet" aria-label="Put it away" onclick={() => attempt('markRead', id)}><X /></button>
        </div>
        <p dir="auto">{text}</p>
      </article>
    {/each}
  </section>
  {#if proposals.length + unread.length > 1}
    <p class="label">
      {dotted(
        proposals.length > 0 && count(proposals.length, 'proposal'),
        unread.length > 0 && count(unread.length, 'whisper'),
      )}
    </p>
  {/if}
</div>

<style>
  .foot {
    display: flex;
    flex: none;
    flex-direction: column;
    gap: 0.35rem;
    max-height: 48%;
  }
  .foot:not(:has(:global(article))) {
    margin-top: -0.35rem;
  }
  section {
    display: flex;
    flex-direction: column-reverse;
    gap: 0.3rem;
    padding-inline: 0.35rem;
    border-top: 1px solid var(--edge);
  }
  section:not(:has(:global(article))) {
    border: 0;
  }
  section :global(article) {
    flex: none;
    padding: 0.4rem 0.55rem;
    border: 1px solid var(--edge);
    border-radius: var(--radius);
    background: var(--ground);
    overflow-wrap: anywhere;
  }
  .label {
    padding-inline: 0.5rem;
  }
  article p {
    white-space: pre-wrap;
  }
</style>
