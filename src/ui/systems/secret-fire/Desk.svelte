<script lang="ts">
  import BookOpen from '~icons/lucide/book-open'
  import ChartLine from '~icons/lucide/chart-line'
  import Monitor from '~icons/lucide/monitor'
  import { untrack } from 'svelte'
  import { DOMAINS, MAGNITUDES, type Domain, type Magnitude } from '../../../systems/secret-fire/words'
  import DeskFrame from '../../gm/DeskFrame.svelte'
  import { asked, send, shown, type Answered } from '../../gm/host.svelte'
  import { openLater } from '../../gm/overlays.svelte'
  import Secrecy from '../../gm/Secrecy.svelte'
  import Toggle from '../../widgets/Toggle.svelte'
  import Bargain from './Bargain.svelte'
  import Benchmark from './Benchmark.svelte'
  import Commit from './Commit.svelte'
  import { DOMAIN_KEYS, draft, type FireSorcerer } from './draft.svelte'
  import Grid from './Grid.svelte'
  import { openForecast, openMarks, openMore } from './open'
  import Targets from './Targets.svelte'
  import Terms from './Terms.svelte'
  import Title from './Title.svelte'

  const { sorcerer }: { sorcerer: FireSorcerer } = $props()

  untrack(() => draft.start(sorcerer))
  const working = $derived(draft.working)
  const desk = asked(() => ({ type: 'secret-fire.desk', ...draft.proposal }))
  $effect.pre(() => void (desk.value && (draft.desk = desk.value)))
  let last = $state<Commit>()
  let title = $state<Title>()

  function pick(domain: Domain, magnitude: Magnitude): void {
    if (domain === working.domain && magnitude === working.magnitude) return
    Object.assign(working, { domain, magnitude })
    draft.takeBenchmark(0)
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
    const domains = draft.desk?.columns.map(({ domain }) => domain) ?? []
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
    resisted: (): unknown => (working.targets = working.targets.length > 0 ? [] : [{}]),
    ritual: (): unknown => (draft.takes = draft.takes === null ? '1 hour' : null),
  }

  const KEYS: Record<string, () => unknown> = {
    Q: () => title?.focus(),
    M: () => openMarks(sorcerer.id),
    D: openForecast,
    U: toggle.haste,
    Y: toggle.apprentice,
    E: toggle.resisted,
    I: toggle.ritual,
    // From the dice box, so that closing it comes back to the roll.
    X() {
      last?.focus()
      openMore()
    },
  }

  function onkey(key: string, { shiftKey }: KeyboardEvent): boolean {
    const domain = DOMAINS.find((one) => DOMAIN_KEYS[one] === key)
    const act = domain
      ? () => pickAndRoll(domain, shiftKey ? 'second' : 'first')
      : key === 'ENTER' && document.activeElement === document.body
        ? last?.focus
        : KEYS[key]
    act?.()
    return Boolean(act)
  }

  const showStakes = (): unknown =>
    send(shown.campaign.display.stakes ? { type: 'display.clear' } : { type: 'secret-fire.stakes', ...draft.proposal })
</script>

<DeskFrame title="{sorcerer.name} works" {onkey}>
  {#snippet head()}
    <Title bind:this={title} {follow} onenter={() => last?.focus()} />
    <button
      aria-label="Grimoire"
      title="Grimoire: how each named working was ruled"
      onclick={() => openLater(import('./Grimoire.svelte'), { follow })}
    >
      <BookOpen />
    </button>
    <button aria-label="Forecast" title="Forecast: each pool over the coming days (D)" onclick={openForecast}>
      <ChartLine />
    </button>
    <button
      aria-label="Show the stakes"
      title="Show the players the stakes"
      aria-pressed={shown.campaign.display.stakes}
      disabled={sorcerer.hidden || (working.visibility ?? 'public') !== 'public'}
      onclick={showStakes}
    >
      <Monitor />
    </button>
  {/snippet}

  {#snippet choose()}
    {#if draft.desk}
      <Grid columns={draft.desk.columns} onpick={pickAndRoll} {arrow} />
      <Benchmark desk={draft.desk} />
      {#if draft.takes === null}<Targets bind:targets={draft.working.targets} caster={sorcerer.id} />{/if}
    {/if}
  {/snippet}

  {#snippet options()}
    <Toggle label="Haste" title="Hurry it (U)" bind:on={() => working.haste.length > 0, toggle.haste} />
    <Toggle
      label="Apprentice"
      title="{sorcerer.apprentice || 'An able apprentice'} helps, for a bonus die (Y)"
      bind:on={() => working.apprentices > 0, toggle.apprentice}
    />
    <Toggle
      label="Resisted"
      title="Someone resists it (E)"
      bind:on={() => working.targets.length > 0, toggle.resisted}
    />
    <Toggle
      label="Ritual"
      title="Pay now, and roll when it is done (I)"
      bind:on={() => draft.takes !== null, toggle.ritual}
    />
    <Secrecy bind:visibility={draft.working.visibility} hidden={sorcerer.hidden} />
    <button title="Bonus dice, armor, duration, anchor, overrides (X)" onclick={openMore}>More…</button>
  {/snippet}

  {#snippet terms()}
    {#if draft.desk}
      <Bargain desk={draft.desk} path={sorcerer.path} />
      <Terms desk={draft.desk} {sorcerer} problem={desk.error} />
    {/if}
  {/snippet}

  {#snippet commit()}
    <Commit bind:this={last} desk={draft.desk} {arrow} />
  {/snippet}
</DeskFrame>
