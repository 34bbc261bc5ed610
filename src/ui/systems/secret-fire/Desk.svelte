<script lang="ts">
  import BookOpen from '~icons/lucide/book-open'
  import ChartLine from '~icons/lucide/chart-line'
  import { untrack } from 'svelte'
  import { LIMITS } from '../../../core/words'
  import { MAGNITUDES, type Domain, type Magnitude } from '../../../systems/secret-fire/words'
  import DeskFrame from '../../gm/desk/DeskFrame.svelte'
  import Secrecy from '../../gm/desk/Secrecy.svelte'
  import Stakes from '../../gm/desk/Stakes.svelte'
  import { openLater } from '../../gm/dialogs/overlays.svelte'
  import { host, liveQuery, type Answered } from '../../gm/host.svelte'
  import Toggle from '../../widgets/Toggle.svelte'
  import Aiming from './Aiming.svelte'
  import Bargain from './Bargain.svelte'
  import Benchmark from './Benchmark.svelte'
  import { board } from './board'
  import Commit from './Commit.svelte'
  import Costs from './Costs.svelte'
  import { drafts, keyOf, latest, type FireSorcerer } from './draft.svelte'
  import EffectDice from './EffectDice.svelte'
  import Grid from './Grid.svelte'
  import { openExamples, openForecast, openMarks, openMore } from './open'
  import Sums from './Sums.svelte'
  import Targets from './Targets.svelte'
  import Terms from './Terms.svelte'
  import Title from './Title.svelte'

  const { sorcerer }: { sorcerer: FireSorcerer } = $props()

  const id = $derived(sorcerer.id)
  $effect.pre(() => void drafts.open(id))
  const draft = $derived(drafts.onDesk)
  const working = $derived(draft.working)
  const desk = liveQuery(() => ({ type: 'secret-fire.desk', ...draft.proposal }))
  $effect.pre(() => void (desk.value && (latest.desk = desk.value)))
  $effect.pre(() => {
    if (!board().domains.some(({ id }) => id === working.domain)) untrack(() => draft.toUsualDomain())
  })
  let last = $state<Commit>()
  let title = $state<Title>()

  function pick(domain: Domain, magnitude: Magnitude): void {
    if (domain !== working.domain || magnitude !== working.magnitude) draft.choose({ domain, magnitude, benchmark: 0 })
  }

  function pickAndRoll(domain: Domain, magnitude: Magnitude): void {
    pick(domain, magnitude)
    last?.focus()
  }

  /** Moves over the grid by an arrow key, and says whether it was one. */
  function arrow(event: KeyboardEvent): boolean {
    const move = { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, -1], ArrowDown: [0, 1] }[event.key]
    if (!move) return false
    event.preventDefault()
    const [across = 0, down = 0] = move
    const domains = latest.desk?.columns.map(({ domain }) => domain) ?? []
    pick(
      domains[domains.indexOf(working.domain) + across] ?? working.domain,
      MAGNITUDES[MAGNITUDES.indexOf(working.magnitude) + down] ?? working.magnitude,
    )
    return true
  }

  function follow({ ruling }: Answered<'secret-fire.precedents'>[number]): void {
    draft.follow(ruling)
    last?.focus()
  }

  const toggle = {
    haste: (): unknown => (working.haste = working.haste.length > 0 ? [] : ['roll']),
    apprentice: (): unknown => (working.apprentices = Number(working.apprentices === 0)),
    resisted: (): unknown => (draft.resisted = !draft.resisted),
    ritual: (): unknown => (draft.takes = draft.takes === null ? '1 hour' : null),
  }

  /** So that closing what it opens comes back to the dice box. */
  const fromTheRoll = (open: () => void) => (): void => {
    last?.focus()
    open()
  }

  const KEYS: Record<string, (shifted: boolean) => unknown> = {
    Q: (shifted) => (shifted ? fromTheRoll(openExamples)() : title?.focus()),
    M: () => openMarks(sorcerer.id),
    D: openForecast,
    U: toggle.haste,
    Y: toggle.apprentice,
    E: toggle.resisted,
    I: toggle.ritual,
    X: fromTheRoll(openMore),
  }

  function onkey(key: string, { shiftKey }: KeyboardEvent): boolean {
    const domain = board().domains.find(({ id }) => keyOf(id) === key)?.id
    const act = domain ? () => pickAndRoll(domain, shiftKey ? 'second' : 'first') : KEYS[key]
    act?.(shiftKey)
    return Boolean(act)
  }
</script>

<DeskFrame {draft} does="works" {onkey}>
  {#snippet head()}
    <Title bind:this={title} {follow} onenter={() => last?.focus()} />
    {#if draft.secrecy.visibility === 'effect'}
      <input
        class="grow"
        aria-label="The effect, as players see it"
        data-field="effect"
        placeholder="Players see: “Mira is held”"
        maxlength={LIMITS.name}
        bind:value={draft.secrecy.effect}
      />
    {/if}
    <button
      class="tool"
      aria-label="Grimoire"
      title="Grimoire: how each named working was ruled"
      onclick={() => openLater(import('./Grimoire.svelte'), { follow })}
    >
      <BookOpen />
    </button>
    <button
      class="tool"
      aria-label="Forecast"
      title="Forecast: each pool over the coming days (D)"
      onclick={openForecast}
    >
      <ChartLine />
    </button>
    <Stakes
      {sorcerer}
      command={{ type: 'secret-fire.stakes', ...draft.proposal, targets: [] }}
      secret={draft.isSecret}
    />
  {/snippet}

  {#snippet choose()}
    {#if latest.desk}
      <Grid columns={latest.desk.columns} onpick={pickAndRoll} {arrow} />
      <Benchmark desk={latest.desk} onexamples={fromTheRoll(openExamples)} />
      {#key id}<Aiming from={id} bind:targets={draft.targets} ondone={() => last?.focus()}>
          <p class="muted small clip grow time" title={latest.desk.time}>{latest.desk.time}</p>
        </Aiming>{/key}
    {/if}
  {/snippet}

  {#snippet options()}
    <Toggle label="Haste" title="Hurry it (U)" bind:on={() => working.haste.length > 0, toggle.haste} />
    <Toggle label="Resisted" title="Someone resists it (E)" bind:on={() => draft.resisted, toggle.resisted} />
    <Secrecy bind:visibility={draft.secrecy.visibility} hidden={sorcerer.hidden} />
    <button title="Bonus dice, armor, duration, anchor, overrides (X)" onclick={openMore}>More…</button>
    <Toggle
      label="Ritual"
      title="Pay now, and roll when it is done (I)"
      tool={host.campaign.fight !== null}
      bind:on={() => draft.takes !== null, toggle.ritual}
    />
    <Toggle
      label="Apprentice"
      title="{sorcerer.apprentice || 'An able apprentice'} helps, for a bonus die (Y)"
      tool={!sorcerer.apprentice}
      bind:on={() => working.apprentices > 0, toggle.apprentice}
    />
  {/snippet}

  {#snippet terms()}
    {#if latest.desk}
      <Bargain desk={latest.desk} path={sorcerer.path} />
      <Terms desk={latest.desk} problem={desk.error}>
        <Targets bind:targets={() => draft.targets, (targets) => draft.aim(targets)} />
      </Terms>
    {/if}
  {/snippet}

  {#snippet commit()}
    {#if latest.desk?.terms && latest.desk.offer}
      <Sums terms={latest.desk.terms} offer={latest.desk.offer} toll={working.attribute} />
      <div class="row before">
        <Costs desk={latest.desk} due={latest.desk.terms.costsDue.total} {sorcerer} ondone={() => last?.focus()} />
        <EffectDice
          damage={draft.benchmark?.damage}
          lasts={latest.desk.lasts}
          bind:byHand={draft.byHand}
          onenter={() => last?.focus()}
        />
      </div>
    {/if}
    {#key id}<Commit bind:this={last} desk={latest.desk} {arrow} />{/key}
  {/snippet}
</DeskFrame>

<style>
  .time {
    flex-basis: 0;
    text-align: end;
  }
  .before {
    flex: none;
    gap: 0.35rem;
  }
</style>
