<script lang="ts">
  import type { SeatProposal } from '../../core/seats/proposal-view'
  import type { SeatScene } from '../../core/seats/seat-view'
  import Dice from './Dice.svelte'
  import { request, Sending } from './host.svelte'
  import Propose, { startAfresh } from './Propose.svelte'
  import Spotlight from './Spotlight.svelte'
  import Terms from './Terms.svelte'

  const { proposal, scene }: { proposal: SeatProposal; scene: SeatScene } = $props()

  const STATES: Record<SeatProposal['state'], string> = {
    waiting: 'Waiting for the GM',
    changing: 'The GM is looking at it',
    countered: 'The GM offers this instead',
    accepted: 'The GM says yes',
    declined: 'The GM says no',
    done: 'It has been played',
    undone: 'The GM has taken it back',
  }
  const LEAVING: Record<string, string> = {
    countered: 'No, withdraw it',
    declined: 'Change it',
    done: 'Go on',
    undone: 'Go on',
  }

  const sending = new Sending()
  /** What this phone did last, to be said if that ended it. */
  let deed = $state('')
  let isRolling = $state(false)
  const { id, state: stands, terms, reply, result, formerPrice } = $derived(proposal)
  const heading = $derived(formerPrice ? 'The price has changed' : STATES[stands])

  function leave(): void {
    if (stands === 'done') startAfresh()
    void sending.run(() => request('withdraw'))
  }

  function agree(): void {
    deed = 'You agreed, and it is played'
    void sending.run(() => request('agree', id))
  }

  function roll(own: string | null, damage: string | null = null): void {
    deed = terms?.dice ? 'You have rolled it' : 'You have played it'
    void sending.run(() => request('roll', id, own, damage))
  }
</script>

{#if isRolling}
  <button onclick={() => (isRolling = false)}>Back to your proposal: {heading}</button>
  <Propose {scene} aside={() => (isRolling = false)} />
{:else}
  <p class="serif state" role="status">{(stands === 'done' && !sending.refusal && deed) || heading}</p>
  {#if formerPrice && terms}<p class="muted note">It was {formerPrice}, and is now {terms.price}.</p>{/if}
  {#if reply}<p class="card typed">{reply}</p>{/if}
  {#if terms}<section class="card" aria-label="Terms"><Terms {terms} /></section>{/if}
  {#if result}
    <Spotlight spotlight={result} label="Your result" />
  {:else if stands === 'done'}
    <p class="muted note">The GM is holding the result back.</p>
  {:else if stands === 'undone'}
    <p class="muted note">It is undone, and nothing is spent on it.</p>
  {/if}

  <div class="stack choices">
    <p class="bad" role="alert">{sending.refusal}</p>
    {#if stands === 'countered'}
      <button class="primary" onclick={agree}>Agree</button>
    {:else if stands === 'accepted'}
      {#if terms?.dice}
        <Dice asked={terms.dice} {roll} />
      {:else}
        <button class="primary" onclick={() => roll(null)}>Play it</button>
      {/if}
    {/if}
    {#if scene.rolls && terms}<button onclick={() => (isRolling = true)}>Make a plain roll first</button>{/if}
    <button onclick={leave}>{LEAVING[stands] ?? 'Withdraw'}</button>
  </div>
{/if}

<style>
  .state {
    font-size: 1.5rem;
    text-align: center;
  }
  .note {
    text-align: center;
  }
  .choices {
    margin-top: auto;
  }
</style>
