<script lang="ts">
  import BedDouble from '~icons/lucide/bed-double'
  import Pencil from '~icons/lucide/pencil'
  import Plus from '~icons/lucide/plus'
  import { tick, untrack } from 'svelte'
  import { dotted, LIMITS } from '../../../core/words'
  import { MOST_TARGETS } from '../../../systems/spelljammer/words'
  import DeskFrame from '../../gm/desk/DeskFrame.svelte'
  import Secrecy from '../../gm/desk/Secrecy.svelte'
  import Stakes from '../../gm/desk/Stakes.svelte'
  import TargetList from '../../gm/desk/TargetList.svelte'
  import { openLater } from '../../gm/dialogs/overlays.svelte'
  import { liveQuery } from '../../gm/host.svelte'
  import { matching } from '../../matching'
  import Toggle from '../../widgets/Toggle.svelte'
  import Book from './Book.svelte'
  import Commit from './Commit.svelte'
  import { drafts, SPELL_KEYS, stepped, type BookSpell, type Mage } from './draft.svelte'
  import OddsOrResult from './OddsOrResult.svelte'
  import { openRest, openSpell } from './steps'
  import Uses from './Uses.svelte'

  const { sorcerer }: { sorcerer: Mage } = $props()

  const draft = untrack(() => drafts.open(sorcerer.id))
  untrack(() => (draft.spell = (sorcerer.spells.find(({ id }) => id === draft.spell) ?? sorcerer.spells[0])?.id ?? ''))
  let sought = $state('')
  let finder = $state<HTMLInputElement>()
  let uses = $state<Uses>()
  let corner = $state<Commit>()

  const casting = $derived(draft.casting)
  const spell = $derived(sorcerer.spells.find(({ id }) => id === draft.spell))
  const found = $derived(matching(sorcerer.spells, sought, ({ name, words }) => [name, words]))
  const planned = liveQuery(() => (spell ? { type: 'spelljammer.terms', ...draft.declared, ...draft.rulings } : null))
  const castState = liveQuery(() => ({
    type: 'spelljammer.standing',
    sorcerer: sorcerer.id,
    held: draft.held,
    ...draft.rulings,
  }))
  const inHand = $derived((!draft.anew && castState.value?.inHand) || null)
  const aimed = $derived(draft.changedTargets ?? inHand?.targets ?? [])
  const { split, triad, spread } = $derived(casting)
  const shares = $derived(split > 1 ? split : spread ? triad : 1)
  const visibility = $derived(draft.secrecy.visibility ?? inHand?.visibility ?? 'public')
  const stealthy = $derived(
    sorcerer.role === 'npc' && (inHand ? inHand.terms.uses.some(({ use }) => use === 'trickery') : casting.trickery),
  )

  $effect(() => {
    if (!draft.wantsDice || !(inHand || draft.anew)) return
    draft.wantsDice = false
    void toDice()
  })

  async function toDice(): Promise<void> {
    await tick()
    corner?.focus()
  }

  function pick(picked: BookSpell | undefined): void {
    if (!picked) return
    draft.pick(picked)
    sought = ''
    void toDice()
  }

  function write(): void {
    openSpell(sorcerer.id, null, sought.trim())
    sought = ''
  }

  function find(event: SubmitEvent): void {
    event.preventDefault()
    if (found[0]) pick(found[0])
    else write()
  }

  async function describe(): Promise<void> {
    draft.declare({ modify: true })
    await tick()
    uses?.focus()
  }

  function openMore(): void {
    const declared = (inHand?.terms ?? planned.value)?.uses.map(({ use }) => use) ?? []
    openLater(import('./More.svelte'), { uses: declared, paid: Boolean(inHand) })
  }

  /** Acts on one of the desk's keys, and says whether it was one. */
  function pressed(key: string, { shiftKey }: KeyboardEvent): boolean {
    if (key === 'U' && shiftKey) {
      void describe()
      return true
    }
    const change = {
      U: { modify: !casting.modify },
      D: { displacement: !casting.displacement },
      V: { split: Math.min(MOST_TARGETS, Math.max(1, casting.split + (shiftKey ? -1 : 1))) },
      O: { trickery: !casting.trickery },
      H: { triad: stepped(casting.triad) },
      I: { increaseRange: spell?.ranged ? stepped(casting.increaseRange) : 1 },
      L: { slow: !casting.slow },
    }[key]
    const act = SPELL_KEYS.includes(key)
      ? () => pick(sorcerer.spells[SPELL_KEYS.indexOf(key)])
      : { F: () => finder?.focus(), X: openMore, Z: openRest }[key]
    if (change) {
      draft.declare(change)
      void toDice()
    }
    act?.()
    return Boolean(change ?? act)
  }

  /** Moves over the book by an arrow key, and says whether it was one. */
  function arrow(event: KeyboardEvent): boolean {
    const move = { ArrowLeft: -1, ArrowRight: 1, ArrowUp: -3, ArrowDown: 3 }[event.key]
    if (!move) return false
    event.preventDefault()
    const next = found[spell ? found.indexOf(spell) + move : 0]
    if (next) draft.pick(next)
    return true
  }
</script>

<DeskFrame {draft} does="casts" onkey={pressed}>
  {#snippet head()}
    <form class="row grow" onsubmit={find}>
      <input
        bind:this={finder}
        bind:value={sought}
        class="grow"
        aria-label="Find a spell, or name a new one"
        placeholder="Find or add a spell"
        maxlength={LIMITS.name}
        autocomplete="off"
        onkeydown={({ key }) => key === 'Escape' && (sought = '')}
      />
    </form>
    <button class="tool" aria-label="New spell" title="Write a new spell in the book" onclick={write}>
      <Plus />
    </button>
    <button
      class="tool"
      aria-label="Edit the spell"
      title="Edit or forget the chosen spell"
      disabled={!spell}
      onclick={() => openSpell(sorcerer.id, spell ?? null)}
    >
      <Pencil />
    </button>
    <button class="tool" aria-label="A night’s rest" title="A night’s rest (Z)" onclick={openRest}>
      <BedDouble />
    </button>
    <Stakes
      {sorcerer}
      command={spell && !inHand ? { type: 'spelljammer.stakes', ...draft.declared, targets: [], spread: false } : null}
      secret={visibility !== 'public' || stealthy}
    />
  {/snippet}

  {#snippet choose()}
    <Book {sorcerer} {found} chosen={inHand ? undefined : spell} {sought} {pick} {arrow} />
    {const shownTerms = $derived(inHand?.terms ?? planned.value)}
    {#if shownTerms && shownTerms.bent.length + shownTerms.notes.length > 0}
      <p class="small muted">
        <span class="caution">{shownTerms.bent.join(' ')}</span>
        {dotted(...shownTerms.notes)}
      </p>
    {/if}
    <div class="row wrap snug small" role="group" aria-label="Aimed at">
      <TargetList
        from={sorcerer.id}
        strangers
        repeats
        bind:targets={() => aimed, (targets) => (draft.targets = targets)}
        ondone={toDice}
      />
      {#if !inHand && triad > 1 && split === 1 && aimed.length > 1}
        <Toggle label="One spell each" title="Off, every spell strikes them all" bind:on={draft.casting.spread} />
      {/if}
      {#if !inHand && shares > 1 && aimed.length > shares}<span class="bad">
          Only the first {shares} get a share.
        </span>{/if}
    </div>
    <Uses
      bind:this={uses}
      {toDice}
      {sorcerer}
      {visibility}
      {stealthy}
      effect={draft.secrecy.effect ?? inHand?.effect ?? ''}
    />
  {/snippet}

  {#snippet options()}
    {const { increaseRange, slow } = $derived(casting)}
    <Secrecy bind:visibility={() => visibility, (to) => (draft.secrecy.visibility = to)} hidden={sorcerer.hidden} />
    <button title="A slow cast, modifiers, components, and levels picked by hand (X)" onclick={openMore}>More…</button>
    {#if spell?.ranged}
      <button
        aria-pressed={increaseRange > 1}
        title="Increase Range: press for double, triple, off (I)"
        onclick={() => draft.declare({ increaseRange: stepped(increaseRange) })}
      >
        Range{increaseRange > 1 ? ` ×${increaseRange}` : ''}
      </button>
    {/if}
    {#if slow}<button aria-pressed="true" onclick={() => draft.declare({ slow: false })}>Slow</button>{/if}
  {/snippet}

  {#snippet terms()}
    <OddsOrResult {sorcerer} {inHand} planned={planned.value} castState={castState.value} problem={planned.error} />
  {/snippet}

  {#snippet commit()}
    <Commit bind:this={corner} {inHand} planned={spell && planned.value} disabled={!spell} onkeydown={arrow} />
  {/snippet}
</DeskFrame>
