<script lang="ts" module>
  import type { Picks } from '../../core/seats/form'

  /** They outlive a look at another tab, and a proposal that is declined. */
  let picks = $state.raw<Picks>({})

  export function startAfresh(): void {
    picks = {}
  }
</script>

<script lang="ts">
  import type { Quote } from '../../core/seats/proposing'
  import type { SeatScene } from '../../core/seats/seat-view'
  import { dotted } from '../../core/words'
  import { host, refusalWords, request, Sending } from './host.svelte'
  import Question from './Question.svelte'
  import Terms from './Terms.svelte'

  const { scene }: { scene: SeatScene } = $props()

  const sending = new Sending()
  let quoted = $state.raw<{ quote: Quote; of: Picks }>()
  let asking: Promise<unknown> = Promise.resolve()
  const terms = $derived(quoted?.quote.terms)

  $effect(() => {
    void [scene, host.inTouch]
    const of = picks
    let current = true
    asking = request('quote', of).then((answer) => {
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

  function propose(event: SubmitEvent): void {
    event.preventDefault()
    void sending.run(async () => {
      await asking
      const questions = quoted?.quote.questions ?? []
      return request('propose', Object.fromEntries(questions.map((one) => [one.label, chosenFor(one)])))
    })
  }
</script>

<form class="stack" aria-label="Propose a working" onsubmit={propose}>
  {#each quoted?.quote.questions ?? [] as question (question.label)}
    <Question
      {question}
      bind:chosen={() => chosenFor(question), (chosen) => (picks = { ...picks, [question.label]: chosen })}
    />
  {/each}
  {#if typeof terms === 'object'}
    <section class="card" aria-label="Terms"><Terms {terms} /></section>
  {:else}
    <p class="muted">{terms}</p>
  {/if}
  <div class="foot">
    <p class="bad" role="alert">{sending.refusal}</p>
    {#if typeof terms === 'object'}
      <div class="row">
        <p class="grow small" role="status">
          <b>{dotted(terms.price, terms.odds)}</b>
          <span class="bad doubt">{terms.doubts[0]}</span>
        </p>
        <button class="primary">Propose</button>
      </div>
    {/if}
  </div>
</form>

<style>
  form {
    flex: 1 0 auto;
    gap: 0.9rem;
    margin-bottom: -0.75rem;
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
    scroll-margin-bottom: 5rem;
  }
</style>
