<script lang="ts" module>
  import type { Picks } from '../../core/seats/form'

  /** They outlive a look at another tab, and a proposal that is declined. */
  let kept = $state.raw<Picks>({})

  export function startAfresh(): void {
    kept = {}
  }
</script>

<script lang="ts">
  import type { Spotlight as Result } from '../../core/game/wording'
  import type { Quote } from '../../core/seats/proposing'
  import type { SeatScene } from '../../core/seats/seat-view'
  import { dotted } from '../../core/words'
  import Dice from './Dice.svelte'
  import { host, refusalWords, request, Sending } from './host.svelte'
  import Question from './Question.svelte'
  import Spotlight from './Spotlight.svelte'
  import Terms from './Terms.svelte'

  /** With `aside` it makes a plain roll beside an open proposal, whose picks it leaves alone, and then calls that. */
  const { scene, aside }: { scene: SeatScene; aside?: () => void } = $props()

  let picks = $derived(aside ? {} : kept)

  const sending = new Sending()
  let quoted = $state.raw<{ quote: Quote; of: Picks }>()
  /** The result of a plain roll. Null if it is held back. */
  let rolled = $state.raw<Result | null>()
  let asking: Promise<unknown> = Promise.resolve()
  const terms = $derived(quoted?.quote.terms)

  $effect(() => {
    void [scene, host.inTouch]
    const of = picks
    let current = true
    asking = request('quote', of, Boolean(aside)).then((answer) => {
      if (!current) return
      sending.refusal = answer.ok ? '' : refusalWords(answer.error)
      if (answer.ok) quoted = { quote: answer.value, of }
    })
    return () => (current = false)
  })

  /** The host's word on a pick, unless the player has changed it since. */
  function chosenFor({ label, chosen }: Quote['questions'][number]): string[] {
    return picks[label] === quoted?.of[label] ? chosen : (picks[label] ?? chosen)
  }

  function pick(question: string, chosen: string[]): void {
    picks = { ...picks, [question]: chosen }
    if (!aside) kept = picks
  }

  async function answers(): Promise<Picks> {
    await asking
    return Object.fromEntries((quoted?.quote.questions ?? []).map((one) => [one.label, chosenFor(one)]))
  }

  function propose(event: SubmitEvent): void {
    event.preventDefault()
    if (!quoted?.quote.unasked) void sending.run(async () => request('propose', await answers()))
  }

  function roll(dice: string | null): void {
    void sending.run(async () => {
      const answer = await request('rollUnasked', await answers(), dice)
      if (answer.ok) rolled = answer.value
      return answer
    })
  }

  function goOn(): void {
    if (aside) return aside()
    startAfresh()
    rolled = undefined
  }
</script>

{#if rolled === undefined}
  <div class="stack asking">
    <form id="propose" class="stack" aria-label="Propose a working" onsubmit={propose}>
      {#each quoted?.quote.questions ?? [] as question (question.label)}
        <Question {question} bind:chosen={() => chosenFor(question), (chosen) => pick(question.label, chosen)} />
      {/each}
      {#if typeof terms === 'object'}
        <section class="card" aria-label="Terms"><Terms {terms} /></section>
      {:else}
        <p class="muted">{terms}</p>
      {/if}
    </form>
    <div class="foot">
      <p class="bad" role="alert">{sending.refusal}</p>
      {#if typeof terms === 'object' && terms.dice && quoted?.quote.unasked}
        <div class="stack"><Dice asked={{ ...terms.dice, roll: dotted(terms.dice.roll, terms.odds) }} {roll} /></div>
      {:else if typeof terms === 'object'}
        <div class="row">
          <p class="grow small" role="status">
            <b>{dotted(terms.price, terms.odds)}</b>
            <span class="bad doubt">{terms.doubts[0]}</span>
          </p>
          <button class="primary" form="propose">Propose</button>
        </div>
      {/if}
    </div>
  </div>
{:else}
  {#if rolled}<Spotlight spotlight={rolled} label="Your result" />{:else}
    <p class="muted">It is rolled. The GM is holding the result back.</p>
  {/if}
  <button class="on" onclick={goOn}>Go on</button>
{/if}

<style>
  .asking {
    flex: 1 0 auto;
    margin-bottom: -0.75rem;
  }
  form {
    gap: 0.9rem;
  }
  .on {
    margin-top: auto;
  }
  .foot {
    position: sticky;
    bottom: 0;
    margin: auto -0.75rem 0;
    padding: 0.5rem 0.75rem;
    border-top: 1px solid var(--line);
    background: var(--raised);
  }
  .doubt {
    display: block;
  }
  /* A field that takes the focus must not be under the foot. */
  form :global(input),
  form :global(button) {
    scroll-margin-bottom: 9rem;
  }
</style>
