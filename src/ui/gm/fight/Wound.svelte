<script lang="ts">
  import EyeOff from '~icons/lucide/eye-off'
  import X from '~icons/lucide/x'
  import { getContext, onDestroy, tick } from 'svelte'
  import { dotted, healingIn, LIMITS } from '../../../core/words'
  import type { AnyCommand } from '../../../host/games/rulebook'
  import Check from '../../widgets/Check.svelte'
  import Field from '../../widgets/Field.svelte'
  import Health from '../../widgets/Health.svelte'
  import Dialog from '../dialogs/Dialog.svelte'
  import { Overlay, overlays } from '../dialogs/overlays.svelte'
  import { host, send } from '../host.svelte'
  import { Form } from '../input/form.svelte'
  import { matching } from '../../matching'
  import { committing } from '../input/type-ahead'
  import { people } from '../people/people.svelte'
  import { choose } from '../selection.svelte'
  import { chosen, toggle } from './chosen.svelte'
  import CombatantStatus from './CombatantStatus.svelte'

  /** Wounds, heals or puts a condition on the chosen characters. */
  const { close }: { close: () => void } = $props()

  const OFFERED = 8

  let who = $state('')
  const { fields } = new Form(
    () => ({ amount: '', effect: '', each: false, secret: false }),
    () => ['wound', 'characters', chosen.ids[0]],
  )
  const boxes = $state<Partial<Record<'amount' | 'effect', HTMLInputElement>>>({})

  const { fight } = $derived(host.campaign)
  const picked = $derived(people.all.filter(({ id }) => chosen.ids.includes(id)))
  const [only, other] = $derived(picked)
  /** From the host, since `people` numbers namesakes and an edit would save that name. */
  const alone = $derived(other ? undefined : host.characters.get(only?.id ?? ''))
  const offered = $derived.by(() => {
    const fighting = new Set(fight?.order)
    const rest = people.all.filter(({ id, presence }) => !chosen.ids.includes(id) && (who || presence === 'table'))
    rest.sort((a, b) => Number(fighting.has(b.id)) - Number(fighting.has(a.id)))
    return who || !only ? matching(rest, who, ({ name, aliases, side }) => [name, dotted(...aliases, side)]) : []
  })
  const common = $derived({
    characters: picked.map(({ id }) => id),
    visibility: fields.secret ? ('gm' as const) : undefined,
  })

  async function add(id: string): Promise<void> {
    toggle(id)
    who = ''
    await tick()
    boxes.amount?.focus()
  }

  const change = (type: 'character.wound' | 'character.heal'): AnyCommand => ({
    type,
    ...common,
    amount: fields.amount,
    each: fields.each,
  })
  const heal = committing(async () => (await send(change('character.heal'))) && close())

  /** Enter does what the box that it is pressed in says. */
  function submit(): unknown {
    if (who || !only) return void (offered[0] && add(offered[0].id))
    if (fields.effect && (!fields.amount || document.activeElement === boxes.effect))
      return send({ type: 'character.affect', ...common, text: fields.effect, each: fields.each }).then((done) => {
        if (done) fields.effect = ''
        return done && !fields.amount
      })
    if (!fields.amount) return boxes.amount?.focus()
    return send(change('character.wound')).then((done) => {
      if (done && fields.effect) fields.amount = ''
      return done && !fields.effect
    })
  }

  function toDesk(id: string): void {
    choose(id, 'stats')
    close()
  }

  // Clears the choice on closing, unless a new Wound dialog has replaced this one.
  const { View } = getContext<Overlay>(Overlay)
  const forget = (): unknown => overlays.all.some((other) => other.View === View) || (chosen.ids = [])
  // Deferred, since during teardown Svelte gives the old value of `overlays`.
  onDestroy(() => queueMicrotask(forget))
</script>

<Dialog title={only && !other ? only.name : 'Wound or heal'} place="side" onsubmit={submit}>
  {#snippet tools()}
    {#if only?.health && !other}<Health health={only.health} />{/if}
  {/snippet}
  {#if other}
    <div class="row wrap">
      {#each picked as { id, name } (id)}
        <button type="button" class="slim" aria-label="Leave out {name}" onclick={() => toggle(id)}>
          <bdi class="clip">{name}</bdi><X />
        </button>
      {/each}
    </div>
  {/if}
  {#if only}
    <div class="row level">
      <span class="grow">
        <Field label="Amount" field="amount">
          <input
            data-first
            bind:this={boxes.amount}
            bind:value={fields.amount}
            placeholder="3, 2d6, or +4 to heal"
            autocomplete="off"
          />
        </Field>
      </span>
      <button class="primary">{healingIn(fields.amount) ? 'Heal' : 'Wound'} <kbd>↵</kbd></button>
      {#if !healingIn(fields.amount)}<button type="button" disabled={!fields.amount} onclick={heal}>Heal</button>{/if}
    </div>
    <Field label="Or a condition or effect" field="text">
      <input
        bind:this={boxes.effect}
        bind:value={fields.effect}
        placeholder="hindered for {fight?.by === 'ticks' ? 'the scene' : '1d3 rounds'}"
        maxlength={LIMITS.name}
        autocomplete="off"
      />
    </Field>
    <div class="row wrap">
      <Check label="GM only" bind:checked={fields.secret} />
      {#if picked.some(({ count }) => count > 1)}<Check label="On each of a mob" bind:checked={fields.each} />{/if}
      {#if alone}<button type="button" class="slim last" onclick={() => toDesk(alone.id)}>Stat block</button>{/if}
    </div>
  {/if}
  <Field label={only ? 'And who else (or Shift-click them)' : 'Who'} field="characters">
    <input bind:value={who} placeholder="Type a name" autocomplete="off" />
  </Field>
  {#if offered.length > 0}
    <ul>
      {#each offered.slice(0, OFFERED) as { id, name, health, side, hidden }, index (id)}
        <li>
          <button type="button" class="item" aria-current={index === 0} onclick={() => add(id)}>
            <bdi class="clip grow">{name} <span class="muted">{side}</span></bdi>
            {#if hidden}<span class="secret row whole" title="Hidden">
                <EyeOff /><span class="unseen">Hidden</span>
              </span>{/if}
            {#if health}<Health {health} />{/if}
          </button>
        </li>
      {/each}
    </ul>
  {:else if who || !only}
    <p class="muted small">{who ? 'Nobody is called that.' : 'Nobody is at the table yet.'}</p>
  {/if}
  {#if alone}<CombatantStatus one={alone} />{/if}
  {#if !only}<button hidden>Choose</button>{/if}
</Dialog>

<style>
  .slim {
    max-width: 100%;
  }
  .last {
    margin-left: auto;
  }
</style>
