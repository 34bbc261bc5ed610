<script lang="ts">
  import Bed from '~icons/lucide/bed'
  import ChartLine from '~icons/lucide/chart-line'
  import Pencil from '~icons/lucide/pencil'
  import { tick, untrack } from 'svelte'
  import type { Attachment } from 'svelte/attachments'
  import { on } from 'svelte/events'
  import { capital, LIMITS, numeral, plus } from '../../../core/words'
  import DeskFrame from '../../gm/desk/DeskFrame.svelte'
  import Maintaining from '../../gm/desk/Maintaining.svelte'
  import RollBox from '../../gm/desk/RollBox.svelte'
  import Secrecy from '../../gm/desk/Secrecy.svelte'
  import Stakes from '../../gm/desk/Stakes.svelte'
  import TargetList from '../../gm/desk/TargetList.svelte'
  import { openLater } from '../../gm/dialogs/overlays.svelte'
  import { host, liveQuery, type DoneBy, type Fields } from '../../gm/host.svelte'
  import { onEnter } from '../../gm/input/hotkeys'
  import { onceRead } from '../../gm/input/type-ahead'
  import { drafts, TILE_KEYS, type OwnSorcerer } from './draft.svelte'
  import { openEditor, openForecast, openMarks, openRest } from './open'
  import Options from './Options.svelte'
  import TargetRolls from './TargetRolls.svelte'
  import Terms from './Terms.svelte'
  import Tiles from './Tiles.svelte'

  const { sorcerer }: { sorcerer: OwnSorcerer } = $props()

  const draft = untrack(() => drafts.open(sorcerer.id))
  const { plan, details, secrecy } = $derived(draft)
  const answer = liveQuery(() => ({ type: 'homebrew.desk', sorcerer: sorcerer.id, ...plan }))
  const desk = $derived(answer.value)
  /** From the draft, since the host's answer may lag behind fast typing. */
  const tile = $derived(desk?.tiles.find(({ id }) => id === plan.working) ?? desk?.tiles[0])
  const offer = $derived(desk?.terms)
  /** Casting needs no roll, so the dice box is the attack's. */
  const attacks = $derived(
    tile?.rolls === 'attack' &&
      !offer?.roll &&
      Boolean(host.campaign.rolls) &&
      draft.targets.some(({ took }) => took === 'full'),
  )
  let box = $state<{ focus(): void }>()
  let tiles = $state<Tiles>()
  let effectBox = $state<HTMLInputElement>()

  /** After a click on a switch, focuses the dice box. Otherwise digits would choose another sorcerer. */
  const backToDice: Attachment<HTMLElement> = (element) =>
    on(element, 'click', async ({ detail, target }) => {
      if (detail === 0 || !(target as Element).closest('button:not([data-opens])')) return
      await tick()
      ;(effectBox && !secrecy.effect ? effectBox : box)?.focus()
    })

  const toDice = onEnter(() => box?.focus())

  function pick(id: string, byArrow = false): void {
    draft.choose(id)
    if (!byArrow) box?.focus()
  }

  function spend(slot: number): void {
    plan.slot = slot
    box?.focus()
  }

  function planned(): Omit<Fields<'homebrew.saves'>, 'among'> {
    const options = plan.options.filter((id) => desk?.options.some((one) => one.id === id))
    return { sorcerer: sorcerer.id, ...plan, working: tile?.id ?? '', options }
  }

  const declared = (): Fields<'homebrew.stakes'> => ({
    ...planned(),
    title: details.title,
    visibility: secrecy.visibility,
  })

  const fields = (dice: string | undefined): Fields<'homebrew.cast'> => ({
    ...draft.declared,
    ...planned(),
    effect: secrecy.visibility === 'effect' ? secrecy.effect : undefined,
    targets: tile?.self ? [] : draft.targets.map((one) => (one.took === 'full' ? one : { ...one, dice: undefined })),
    dice,
  })

  function echo({ result }: DoneBy<'homebrew.cast'>): { text: string; good: boolean } {
    const { roll, works, outcome, total, succeeded } = result
    if (!roll) return { text: `${numeral(total ?? 0)}, ${succeeded ? 'hits' : 'misses'}`, good: succeeded }
    const sum = roll.natural !== null && roll.bonus.total !== 0 ? `${roll.natural} ${plus(roll.bonus.total)} = ` : ''
    return { text: `${sum}${numeral(roll.total)}, ${outcome || (works ? 'works' : 'fails')}`, good: works }
  }

  function openMore(): void {
    box?.focus()
    openLater(import('./More.svelte'), {})
  }

  /** Keys that follow wait for the list, if it is still on its way. */
  function pickByLetter(nth: number): void {
    if (desk) tiles?.press(nth)
    else onceRead(() => tiles?.press(nth))
  }

  const KEYS: Record<string, () => unknown> = {
    Z: () => openRest(sorcerer),
    M: () => openMarks(sorcerer.id),
    D: openForecast,
    X: openMore,
    F: () => tiles?.find(),
    ...Object.fromEntries(TILE_KEYS.map((key, nth) => [key, () => pickByLetter(nth)])),
  }

  function onkey(key: string): boolean {
    const act = KEYS[key]
    act?.()
    return Boolean(act)
  }

  const hint = $derived(
    !offer?.roll && !attacks
      ? 'No roll: press Enter'
      : offer?.roll?.pool
        ? 'Faces, or successes'
        : 'Faces, their sum, or =total',
  )
</script>

<DeskFrame {draft} does="casts" {onkey}>
  {#snippet head()}
    <input
      class="grow"
      aria-label="What it is called"
      data-field="title"
      placeholder={tile?.name}
      maxlength={LIMITS.name}
      autocomplete="off"
      bind:value={details.title}
      onkeydown={toDice}
    />
    {#if sorcerer.rests.length > 0}<button onclick={() => openRest(sorcerer)}><Bed />Rest <kbd>Z</kbd></button>{/if}
    <button class="tool" aria-label="Forecast" title="Forecast: when things come back (D)" onclick={openForecast}>
      <ChartLine />
    </button>
    <Stakes {sorcerer} command={tile ? { type: 'homebrew.stakes', ...declared() } : null} secret={draft.isSecret} />
    <button class="tool" aria-label="Edit the game" title="Edit the game" onclick={() => openEditor(sorcerer.game)}>
      <Pencil />
    </button>
  {/snippet}

  {#snippet choose()}
    {#if desk}<Tiles bind:this={tiles} {desk} chosen={tile?.id} onpick={pick} letters={TILE_KEYS} />{/if}
  {/snippet}

  {#snippet options()}
    <div class="stack snug grow" {@attach backToDice}>
      {#if !tile?.self}
        <div class="row wrap snug small">
          <TargetList
            from={sorcerer.id}
            strangers
            mobs
            heals={offer?.deals === 'healing'}
            bind:targets={draft.targets}
            ondone={() => box?.focus()}
          />
          {#if offer?.deals && draft.targets.length > 0}
            {const deals = $derived(offer.deals)}
            <input
              class="amount"
              aria-label="{capital(deals)} rolled by hand"
              data-field={deals}
              title="Left empty, Cresset rolls"
              placeholder={capital(deals)}
              bind:value={
                () => details[deals] ?? '', (typed) => (details[deals] = String(typed).trim() ? typed : undefined)
              }
              onkeydown={toDice}
            />
          {/if}
        </div>
      {/if}
      <div class="row wrap snug">
        <Options options={desk?.options ?? []} bind:taken={plan.options} />
        <Secrecy bind:visibility={secrecy.visibility} hidden={sorcerer.hidden} />
        {#if secrecy.visibility === 'effect'}
          <input
            bind:this={effectBox}
            class="grow effect"
            aria-label="What the players see"
            data-field="effect"
            placeholder="What the players see"
            maxlength={LIMITS.name}
            bind:value={secrecy.effect}
            onkeydown={toDice}
          />
        {/if}
        <button data-opens title="Modifiers, extra dice, duration, overrides (X)" onclick={openMore}>More…</button>
      </div>
    </div>
  {/snippet}

  {#snippet terms()}
    {#if answer.error}<p class="bad small">{answer.error}</p>{/if}
    {#if tile?.maintained}<Maintaining {draft} />{/if}
    {#if offer}<Terms terms={offer} onslot={spend}>
        {#if tile?.rolls}<TargetRolls
            declared={planned()}
            rolls={tile.rolls}
            firstOnDesk={attacks}
            ondone={() => box?.focus()}
          />{/if}
      </Terms>{/if}
  {/snippet}

  {#snippet commit()}
    <RollBox
      bind:this={box}
      type="homebrew.cast"
      {fields}
      assuming={{ overdraw: true }}
      {echo}
      {hint}
      rolls={Boolean(offer?.roll) || attacks}
      disabled={!tile}
      ondone={() => draft.clear()}
      onkeydown={(event, empty) => empty && tiles?.arrow(event)}
    />
  {/snippet}
</DeskFrame>

<style>
  .amount {
    width: 6rem;
    min-height: max(24px, 1.75rem);
  }
  .effect {
    min-width: 8rem;
  }
</style>
