<script lang="ts">
  import CornerDownLeft from '~icons/lucide/corner-down-left'
  import { untrack } from 'svelte'
  import { LIMITS } from '../../../core/words'
  import type { Spell } from '../../../systems/amber/words'
  import DeskFrame from '../../gm/desk/DeskFrame.svelte'
  import Maintaining from '../../gm/desk/Maintaining.svelte'
  import Secrecy from '../../gm/desk/Secrecy.svelte'
  import { host, liveQuery, send } from '../../gm/host.svelte'
  import { committing } from '../../gm/input/type-ahead'
  import Toggle from '../../widgets/Toggle.svelte'
  import ChosenSpell from './ChosenSpell.svelte'
  import { drafts, type AmberSorcerer } from './draft.svelte'
  import { openBreak, openHang, openMore } from './open'
  import PowerBars from './PowerBars.svelte'
  import Racks from './Racks.svelte'
  import Shield from './Shield.svelte'
  import TargetFields from './TargetFields.svelte'
  import Verdict from './Verdict.svelte'

  const { sorcerer }: { sorcerer: AmberSorcerer } = $props()

  const draft = untrack(() => drafts.open(sorcerer.id))
  const desk = liveQuery(() => ({ type: 'amber.desk', ...draft.proposal, inView: draft.inView }))
  const raising = $derived(draft.spell.kind === 'shield')
  const outcome = $derived(desk.value?.cast.outcomes[draft.inView])
  let racks = $state<Racks>()
  let aim = $state<TargetFields>()
  let nameBox = $state<HTMLInputElement>()
  let numbers = $state<HTMLElement>()
  let castButton = $state<HTMLButtonElement>()

  $effect(() => draft.findFoe())

  function pick(hung: string | undefined, spell: Spell): void {
    draft.pick(hung, spell)
    castButton?.focus()
  }

  function rename(name: string): void {
    if (draft.hung) draft.pick(undefined, draft.typed.spell)
    draft.naming.rename(name)
  }

  const cast = committing(async () => {
    const { command } = draft
    const { targets } = command
    const done = await send(command)
    if (done) {
      draft.finish(targets, done.result.outcomes)
      // A second Enter must not cast the blank spell that is left.
      if (document.activeElement === castButton) castButton.blur()
    }
  })

  function toCast(event: KeyboardEvent): void {
    if (event.key !== 'Enter' || !(event.target instanceof HTMLInputElement)) return
    event.preventDefault()
    castButton?.focus()
  }

  function enter(box: HTMLInputElement | null | undefined): void {
    box?.focus()
    box?.select()
  }

  const hang = (): void => openHang(sorcerer.id, { like: $state.snapshot(draft.typed.spell) })

  function onkey(key: string, { shiftKey }: KeyboardEvent): boolean {
    const act = {
      Q: () => enter(shiftKey ? numbers?.querySelector<HTMLInputElement>('input:not([role])') : nameBox),
      F: () => aim?.nextTarget(shiftKey ? -1 : 1),
      D: () => aim?.nextDefense(shiftKey ? -1 : 1),
      H: hang,
      B: () => openBreak(),
      X: openMore,
    }[key]
    act?.()
    return Boolean(act ?? racks?.press(key))
  }
</script>

<DeskFrame {draft} does="casts" {onkey}>
  {#snippet head()}
    <input
      class="grow"
      bind:this={nameBox}
      bind:value={() => draft.typed.spell.name, rename}
      aria-label="Name of the spell"
      placeholder="Type a spell (Q)"
      autocomplete="off"
      maxlength={LIMITS.name}
      onkeydown={toCast}
    />
    <button onclick={hang}>Hang… <kbd>H</kbd></button>
    <button
      class={{ tool: !host.campaign.timers.some(({ system }) => system === 'amber') }}
      onclick={() => openBreak()}
    >
      Break… <kbd>B</kbd>
    </button>
  {/snippet}

  {#snippet choose()}
    <Racks bind:this={racks} {sorcerer} offers={desk.value?.offers ?? []} onpick={pick} />
    <ChosenSpell {sorcerer} />
  {/snippet}

  {#snippet options()}
    {#if sorcerer.shield !== null && !raising}
      <Toggle label="Drop shield" title="Their own shield blocks their spells" bind:on={draft.terms.dropShield} />
    {/if}
    <Secrecy bind:visibility={draft.secrecy.visibility} hidden={sorcerer.hidden} />
    {#if draft.secrecy.visibility === 'effect'}
      <input
        class="grow"
        bind:value={draft.secrecy.effect}
        aria-label="The effect, as players see it"
        data-field="effect"
        placeholder="What they see"
        maxlength={LIMITS.name}
        onkeydown={toCast}
      />
    {/if}
    <button title="A counter, any number by hand, and your word on the outcome (X)" onclick={openMore}>More…</button>
  {/snippet}

  {#snippet terms()}
    <div class="numbers" role="presentation" bind:this={numbers} onkeydown={toCast}>
      {#if raising}<Shield desk={desk.value} />{:else}<TargetFields
          bind:this={aim}
          desk={desk.value}
          ondone={() => castButton?.focus()}
        />{/if}
    </div>
    {#if !raising && draft.spell.lasting === 'maintained'}<Maintaining {draft} />{/if}
    {#if desk.value}<PowerBars cast={desk.value.cast} {outcome} />{/if}
  {/snippet}

  {#snippet commit()}
    {const caution = $derived(desk.error || desk.value?.bent.join(' '))}
    <div class="row commit">
      <output class="row grow">
        {#if outcome && !desk.error}<span class="serif verdict whole"><Verdict {outcome} roomy /></span>{/if}
        {#if caution}
          <span class={['small brief', desk.error ? 'bad' : 'caution']} title={caution}>{caution}</span>
        {:else if outcome?.verdict === 'open'}
          <span class="small muted">to judge from the owed tray</span>
        {/if}
      </output>
      <button class="primary" bind:this={castButton} onclick={cast}>
        {raising ? 'Raise' : draft.hung ? 'Release' : 'Cast'}
        <kbd aria-hidden="true"><CornerDownLeft /></kbd>
      </button>
    </div>
  {/snippet}
</DeskFrame>

<style>
  .numbers {
    display: contents;
  }
  .commit {
    flex: none;
    height: 2.35rem;
  }
  .verdict {
    font-size: 1.6rem;
  }
  .brief {
    max-height: 2.3em;
    overflow: hidden;
    line-height: 1.15;
  }
  .primary kbd {
    display: inline-flex;
  }
</style>
