<script lang="ts">
  import { tick } from 'svelte'
  import type { Working } from '../../../core/game/seat'
  import { dotted, listed } from '../../../core/words'
  import type { GmProposal } from '../../../host/contract'
  import type { AnyCommand } from '../../../host/rulebook'
  import Words from '../../widgets/Words.svelte'
  import { choose } from '../actions'
  import Prompt from '../dialogs/Prompt.svelte'
  import { loadGame } from '../games.svelte'
  import { previewed, shown } from '../host.svelte'
  import { hotkey } from '../input/hotkeys'
  import { committing } from '../input/type-ahead'
  import { open, overlays } from '../overlays.svelte'
  import { selection } from '../selection.svelte'
  import { answer, nameOf } from './seats'

  /** `keyed` is the one that `0` accepts, and `changeKeyed` the one that `;` takes to the desk or offers back. */
  const { proposal, keyed, changeKeyed }: { proposal: GmProposal; keyed: boolean; changeKeyed: boolean } = $props()

  const AWAITED: Record<string, string> = { countered: 'Offered back', accepted: 'Waiting for the roll' }

  const { id, character, working, terms, said, trouble, state: stands } = $derived(proposal)
  const name = $derived(nameOf(character))
  const tried = previewed(() => (AWAITED[stands] ? null : (working as AnyCommand)))
  const warnings = $derived(tried.error ? [tried.error] : (tried.value?.warnings ?? []))
  /** The rules' own warnings mostly say again what the player was told. */
  const doubts = $derived(warnings.length > 0 ? warnings : (terms?.doubts ?? []))

  /** The desk forgets it once it turns to another sorcerer. */
  let taken = $state.raw<{ id: string; read: () => Working }>()
  $effect(() => {
    if (selection.sorcerer?.id !== character) taken = undefined
  })
  const onDesk = $derived(stands === 'changing' && taken?.id === id)

  const accept = committing(() => answer(id, { type: 'accept' }))
  const offer = committing(async () => taken && answer(id, { type: 'counter', working: taken.read() }))

  const change = committing(async () => {
    const screen = await loadGame(shown.campaign.sorcerers.find((one) => one.id === character)?.system ?? '')
    if (!(await answer(id, { type: 'change' }))) return
    choose(character)
    overlays.at('desk')?.close()
    await tick()
    const read = screen?.takeProposal?.(structuredClone(working))
    taken = read && { id, read }
  })

  function decline(): void {
    const asked = id
    open(Prompt, {
      title: `Say no to ${name}`,
      label: 'Why, if you like',
      submit: 'Decline',
      use: (reply: string) => answer(asked, { type: 'decline', reply }),
    })
  }
</script>

<article class={{ waiting: !AWAITED[stands] }} aria-label="{name} proposes">
  <p>
    <b>{name}:</b>
    <Words text={terms ? terms.title + (terms.at.length > 0 ? `, at ${listed(terms.at)}` : '') : 'a working'} />
  </p>
  <p class="small">{dotted(terms?.price, terms?.odds)}</p>
  {#if !AWAITED[stands]}
    <p class="muted small"><Words text={dotted(...(terms?.lines ?? []))} /></p>
    {#each said as line, index (index)}<p class="secret small"><Words text={line} /></p>{/each}
    {#each new Set([trouble, ...doubts]) as doubt (doubt)}<p class="bad small"><Words text={doubt} /></p>{/each}
  {/if}
  <div class="row">
    {#if AWAITED[stands]}
      <span class="grow muted small">{AWAITED[stands]}</span>
    {:else if onDesk}
      <button
        class="slim primary grow"
        title={changeKeyed ? 'The semicolon key (;)' : undefined}
        onclick={offer}
        {@attach changeKeyed && hotkey(';')}
      >
        Offer what is on the desk
      </button>
    {:else}
      <button class="slim primary grow" onclick={accept} {@attach keyed && hotkey('0')}>
        Accept{#if keyed}<kbd>0</kbd>{/if}
      </button>
    {/if}
    {#if !onDesk}<button
        class="slim"
        title={changeKeyed ? 'The semicolon key (;)' : undefined}
        onclick={change}
        {@attach changeKeyed && hotkey(';')}
      >
        Change
      </button>{/if}
    <button class="slim" onclick={decline}>Decline</button>
  </div>
</article>

<style>
  article.waiting.waiting {
    border-color: var(--fire);
  }
  .row {
    gap: 0.3rem;
    margin-top: 0.3rem;
  }
  button.grow {
    flex: 1;
  }
</style>
