<script lang="ts">
  import Dices from '~icons/lucide/dices'
  import FlaskConical from '~icons/lucide/flask-conical'
  import Footprints from '~icons/lucide/footprints'
  import Plus from '~icons/lucide/plus'
  import { tick, untrack } from 'svelte'
  import { LIMITS, numeral } from '../../../core/words'
  import DeskFrame from '../../gm/desk/DeskFrame.svelte'
  import Secrecy from '../../gm/desk/Secrecy.svelte'
  import Stakes from '../../gm/desk/Stakes.svelte'
  import { liveQuery, send } from '../../gm/host.svelte'
  import { matching } from '../../matching'
  import Toggle from '../../widgets/Toggle.svelte'
  import { owedBy } from './battle'
  import Book from './Book.svelte'
  import ChosenSpell from './ChosenSpell.svelte'
  import Commit from './Commit.svelte'
  import Concentration from './Concentration.svelte'
  import { drafts, type DeskView, type Exalt } from './draft.svelte'
  import InHand from './InHand.svelte'
  import { openBattle, openInvention, openMotes, openRoll, openSpell, openTrials } from './open'
  import Rejoin from './Rejoin.svelte'
  import Release from './Release.svelte'
  import { nextTick, playNext } from './turns'

  const { sorcerer }: { sorcerer: Exalt } = $props()

  const draft = untrack(() => drafts.open(sorcerer.id))
  const id = $derived(sorcerer.id)
  let last = $state<Commit>()
  let search = $state<HTMLInputElement>()

  const pages = liveQuery(() => ({ type: 'exalted.book', sorcerer: id }))
  const found = $derived(matching(pages.value ?? [], draft.search, ({ name, circle }) => [name, circle]))
  const spell = $derived(
    typeof draft.spell === 'object' ? draft.spell : (found.find((page) => page.id === draft.spell) ?? found[0])?.id,
  )
  const desk = liveQuery(() => {
    const { adjustment } = draft.terms
    const { bonus } = draft.blow ?? draft.terms
    return {
      type: 'exalted.desk',
      sorcerer: id,
      spell,
      from: draft.from,
      adjustment,
      bonus,
      levels: draft.blow?.levels,
    }
  })
  const shaping = $derived(desk.value?.shaping)
  const rejoin = $derived(sorcerer.rejoining ? owedBy(id, 'join') : undefined)
  const visibility = $derived(draft.secrecy.visibility ?? shaping?.visibility ?? rejoin?.visibility)
  const effectWords = $derived(draft.secrecy.effect ?? shaping?.effect ?? '')
  /** A wound's roll comes before any other action. */
  const distracted = $derived(Boolean(shaping && (draft.blow || desk.value?.concentration.wound)))
  const levels = $derived(draft.blow?.levels ?? desk.value?.concentration.wound?.levels ?? 0)

  $effect(() => {
    draft.showing = spell
  })
  $effect(() => {
    if (!draft.called || !desk.value) return
    draft.called = false
    void toCommit()
  })

  async function toCommit(): Promise<void> {
    await tick()
    last?.focus()
  }

  async function letGo(): Promise<void> {
    if (await send({ type: 'exalted.interrupt', sorcerer: id, visibility: draft.openly })) draft.lost()
  }

  function pick(page: string): void {
    draft.spell = page
    void toCommit()
  }

  function distract(lost: number): void {
    draft.blow = { ...draft.blow, levels: lost }
    void toCommit()
  }

  /** Moves through the book, or along the health levels lost. */
  function arrow(event: KeyboardEvent): void {
    const move = { ArrowLeft: -1, ArrowUp: -1, ArrowRight: 1, ArrowDown: 1 }[event.key]
    if (!move) return
    event.preventDefault()
    if (shaping) distract(Math.max(0, levels + move))
    else draft.spell = found[found.findIndex((page) => page.id === spell) + move]?.id ?? spell
  }

  function searched(event: KeyboardEvent): void {
    if (event.key === 'ArrowUp' || event.key === 'ArrowDown') arrow(event)
    if (event.key !== 'Enter') return
    event.preventDefault()
    if (found.length > 0) return void toCommit()
    // Or the focus would come back here, and the next key be typed.
    search?.blur()
    openSpell(id, null, draft.search)
  }

  function onkey(key: string, event: KeyboardEvent): boolean {
    if (key.startsWith('ARROW') && !shaping && document.activeElement === document.body) {
      arrow(event)
      void toCommit()
    }
    const act = {
      Q: () => (search?.focus(), search?.select()),
      E: () => openSpell(id),
      F: () => last?.forward(),
      D: () => shaping && (draft.blow ? (draft.blow = null) : distract(levels)),
      B: () => openBattle(),
      Y: nextTick,
      W: playNext,
      M: () => openMotes(id),
      I: () => openInvention(id),
      L: () => openTrials(id),
      R: openRoll,
    }[key]
    act?.()
    return Boolean(act)
  }
</script>

<DeskFrame {draft} does={shaping ? '' : 'shapes'} {onkey}>
  {#snippet head()}
    {#if shaping}
      <span class="grow clip serif spell" title={shaping.spell.name}>{shaping.spell.name}</span>
      <Stakes
        {sorcerer}
        command={distracted ? { type: 'exalted.stakes', sorcerer: id, levels, bonus: draft.blow?.bonus } : null}
        secret={visibility !== 'public' || shaping.visibility !== 'public'}
      />
    {:else}
      <input
        bind:this={search}
        bind:value={() => draft.search, (typed) => Object.assign(draft, { search: typed, spell: undefined })}
        class="grow"
        aria-label="Find a spell"
        placeholder="Find a spell (Q)"
        maxlength={LIMITS.name}
        autocomplete="off"
        onkeydown={searched}
      />
      <button
        class="tool"
        aria-label="New spell"
        title="New spell (E)"
        onclick={() => openSpell(id, null, draft.search)}
      >
        <Plus />
      </button>
    {/if}
    <button class="tool" aria-label="Invention" title="Inventing spells (I)" onclick={() => openInvention(id)}>
      <FlaskConical />
    </button>
    <button class="tool" aria-label="Trials" title="The trials of initiation (L)" onclick={() => openTrials(id)}>
      <Footprints />
    </button>
    <button class="tool" aria-label="Roll a pool" title="Roll any pool of dice (R)" onclick={openRoll}>
      <Dices />
    </button>
  {/snippet}

  {#snippet choose()}
    {#if desk.value && shaping}
      <InHand
        {draft}
        {shaping}
        ladder={desk.value.concentration.ladder}
        levels={distracted ? levels : null}
        {distract}
      />
    {:else if desk.value && pages.value}
      <Book
        pages={found}
        searching={Boolean(draft.search)}
        chosen={spell}
        {pick}
        write={() => openSpell(id, null, draft.search)}
      />
    {/if}
  {/snippet}

  {#snippet options()}
    {#if shaping}
      <button onclick={letGo}>Let it go</button>
    {:else}
      <Toggle
        label="Peripheral first"
        title="Draw on peripheral motes before personal ones"
        bind:on={() => draft.from === 'peripheral', (on) => (draft.from = on ? 'peripheral' : 'personal')}
      />
    {/if}
    <button title="Spend or regain motes and Willpower (M)" onclick={() => openMotes(id)}>
      {sorcerer.anima ? 'Motes, anima…' : 'Motes…'}
    </button>
    <Secrecy bind:visibility={() => visibility, (to) => (draft.secrecy.visibility = to)} hidden={sorcerer.hidden} />
    {#if visibility === 'effect'}
      <input
        class="grow"
        aria-label="The effect, as players see it"
        placeholder="What the players see"
        maxlength={LIMITS.name}
        bind:value={() => effectWords, (typed) => (draft.secrecy.effect = typed)}
      />
    {:else}
      {const { personal, peripheral } = $derived(sorcerer.motes)}
      <span class="grow clip muted small pools">
        {numeral(personal.current)} personal · {numeral(peripheral.current)} peripheral
      </span>
    {/if}
  {/snippet}

  {#snippet terms()}
    {const view = $derived<DeskView | undefined>(desk.value)}
    {#if desk.error}<p class="bad small">{desk.error}</p>{/if}
    {#if view && distracted}
      <Concentration {draft} odds={view.concentration} />
    {:else if view && shaping}
      <Release {draft} {shaping} rejoin={view.rejoin} />
    {:else if view?.rejoin && sorcerer.rejoining}
      <h3>Join Battle comes first</h3>
      <p class="muted">The spell is lost. They act again once they have rolled.</p>
      <Rejoin {draft} rejoin={view.rejoin} aim="Counted from the tick it was lost on" />
    {:else if view?.offer}
      <ChosenSpell {draft} offer={view.offer} edit={typeof spell === 'string' ? () => openSpell(id, spell) : null} />
    {/if}
  {/snippet}

  {#snippet commit()}
    <Commit bind:this={last} {sorcerer} {spell} {distracted} {levels} desk={desk.value} {arrow} />
  {/snippet}
</DeskFrame>

<style>
  .pools {
    text-align: end;
  }
  .spell {
    color: var(--fire);
    font-size: 1.45rem;
  }
</style>
