<script lang="ts">
  import X from '~icons/lucide/x'
  import { onDestroy, tick } from 'svelte'
  import type { GmProposal } from '../../../core/seats/proposal-view'
  import { dotted, LIMITS, listed } from '../../../core/words'
  import type { Verdict } from '../../../host/contract'
  import type { AnyCommand } from '../../../host/games/rulebook'
  import Words from '../../widgets/Words.svelte'
  import type { ProposalOnDesk } from '../desk/draft.svelte'
  import { overlays } from '../dialogs/overlays.svelte'
  import { loadGame } from '../games.svelte'
  import { host, livePreview } from '../host.svelte'
  import { toLastStep } from '../input/focus'
  import { Form } from '../input/form.svelte'
  import { hotkey } from '../input/hotkeys'
  import { committing, onceRead } from '../input/type-ahead'
  import { choose, selection } from '../selection.svelte'
  import { answer, nameOf } from './seats'

  /** `keyed` is the one that `0` accepts, and `changeKeyed` the one that `;` and Delete act on. */
  const { proposal, keyed, changeKeyed }: { proposal: GmProposal; keyed: boolean; changeKeyed: boolean } = $props()

  const AWAITED: Record<string, string> = { countered: 'Offered back', accepted: 'Waiting for the roll' }

  const { id, character, working, terms, said, trouble, state: stands } = $derived(proposal)
  const name = $derived(nameOf(character))

  let taken = $state.raw<{ id: string; desk: ProposalOnDesk }>()
  const onDesk = $derived(stands === 'changing' && taken?.id === id && selection.sorcerer?.id === character)

  /** The desk has its own doubts, of the cast as it now stands. */
  const weighed = $derived(!AWAITED[stands] && !onDesk)
  const tried = livePreview(() => (weighed ? (working as AnyCommand) : null))
  const warnings = $derived(tried.error ? [tried.error] : (tried.value?.warnings ?? []))
  /** The rules' own warnings mostly say again what the player was told. */
  const doubts = $derived(warnings.length > 0 ? warnings : (terms?.doubts ?? []))

  // Nothing of a proposal may carry into the next cast.
  onDestroy(() => void tick().then(taken?.desk.remove))

  function answerFromDesk(asked: string, verdict: Verdict): Promise<true | null> {
    if (taken?.id === asked) taken.desk.claim()
    return answer(asked, verdict)
  }

  const accept = committing(() => answer(id, { type: 'accept' }))
  const offer = committing(async () => taken && answerFromDesk(id, { type: 'counter', working: taken.desk.read() }))

  const change = committing(async () => {
    const screen = await loadGame(host.campaign.sorcerers.find((one) => one.id === character)?.system ?? '')
    choose(character)
    overlays.at('desk')?.close()
    await tick()
    const desk = screen?.drafts.of(character).showProposal(structuredClone(working))
    await tick()
    desk?.claim()
    if (!(await answer(id, { type: 'change' }))) return desk?.remove()
    taken = desk && { id, desk }
    onceRead(toLastStep)
  })

  const form = new Form(
    () => ({ reply: '' }),
    () => ['decline', 'characters', character],
  )
  /** The proposal for which the reason's box is out. Another that takes its place puts the box away. */
  let declining = $state<string>()
  const decline = committing(async () => {
    if (await answerFromDesk(id, { type: 'decline', ...form.fields })) form.reset()
  })

  function pressed(event: KeyboardEvent): void {
    if (event.key === 'Enter') void decline()
    else if (event.key === 'Escape') declining = undefined
    else return
    event.preventDefault()
    event.stopPropagation()
  }
</script>

{#snippet semicolon()}{#if changeKeyed}<kbd aria-hidden="true">;</kbd>{/if}{/snippet}

<article class={{ waiting: !AWAITED[stands] }} aria-label="{name} proposes">
  <p>
    <b>{name}:</b>
    <Words text={terms ? terms.title + (terms.at.length > 0 ? `, at ${listed(terms.at)}` : '') : 'a working'} />
  </p>
  <p class="small">{dotted(terms?.price, terms?.odds)}</p>
  {#if !AWAITED[stands]}
    {const lines = $derived(dotted(...(terms?.lines ?? [])))}
    <p class="muted small lines" title={lines}><Words text={lines} /></p>
    {#each said as line, index (index)}<p class="secret small"><Words text={line} /></p>{/each}
  {/if}
  {#if weighed}
    {#each new Set([trouble, ...doubts]) as doubt (doubt)}<p class="bad small"><Words text={doubt} /></p>{/each}
  {/if}
  {#if declining === id}
    <div class="row">
      <input
        class="grow"
        aria-label="Why, if you like"
        placeholder="Why, if you like"
        maxlength={LIMITS.name}
        autocomplete="off"
        bind:value={form.fields.reply}
        onkeydown={pressed}
        {@attach (box) => box.focus()}
      />
      <button class="slim primary" onclick={decline}>Decline</button>
      <button class="quiet" aria-label="Never mind" onclick={() => (declining = undefined)}><X /></button>
    </div>
  {:else}
    <div class="row">
      {#if AWAITED[stands]}
        <span class="grow muted small">{proposal.formerPrice ? 'Asked again, at a new price' : AWAITED[stands]}</span>
      {:else if onDesk}
        <button class="slim primary grow" onclick={offer} {@attach changeKeyed && hotkey(';')}>
          Offer what is on the desk{@render semicolon()}
        </button>
      {:else}
        <button class="slim primary grow" onclick={accept} {@attach keyed && hotkey('0')}>
          Accept{#if keyed}<kbd>0</kbd>{/if}
        </button>
      {/if}
      {#if proposal.changeable && !onDesk}
        <button class="slim" onclick={change} {@attach changeKeyed && hotkey(';')}>Change{@render semicolon()}</button>
      {/if}
      <button
        class="slim"
        title={changeKeyed ? 'Decline (Delete)' : undefined}
        onclick={() => (declining = id)}
        {@attach changeKeyed && hotkey('DELETE')}
      >
        Decline
      </button>
    </div>
  {/if}
</article>

<style>
  article.waiting.waiting {
    border-color: var(--fire);
  }
  /* A spell's whole text would push who asks for what out of sight. */
  .lines {
    display: -webkit-box;
    -webkit-box-orient: vertical;
    -webkit-line-clamp: 3;
    line-clamp: 3;
    overflow: hidden;
  }
  .row {
    gap: 0.3rem;
    margin-top: 0.3rem;
  }
  button {
    padding-inline: 0.45em;
  }
</style>
