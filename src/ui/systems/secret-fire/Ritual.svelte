<script lang="ts">
  import { untrack } from 'svelte'
  import { capital, dotted, VISIBILITY_NAMES } from '../../../core/words'
  import type { Ritual } from '../../../systems/secret-fire/facts'
  import { skipTo } from '../../gm/calendar/skipping'
  import RollBox from '../../gm/desk/RollBox.svelte'
  import Dialog from '../../gm/dialogs/Dialog.svelte'
  import { openLater } from '../../gm/dialogs/overlays.svelte'
  import { host, liveQuery, send } from '../../gm/host.svelte'
  import { Form } from '../../gm/input/form.svelte'
  import NumberField from '../../widgets/NumberField.svelte'
  import Toggle from '../../widgets/Toggle.svelte'
  import Aiming from './Aiming.svelte'
  import { DICE_HINT, echo } from './board'
  import { filledRows, isResisted, resisting, type ByHand, type Targets as TargetList } from './draft.svelte'
  import EffectDice from './EffectDice.svelte'
  import Owed from './Owed.svelte'
  import Sums from './Sums.svelte'
  import Targets from './Targets.svelte'

  /** A ritual in progress: its Costs, and the ways it can end. */
  const { id, close }: { id: string; close: () => void } = $props()

  const timer = $derived(host.campaign.timers.find((one) => one.id === id))
  const ritual = $derived(timer?.data as Ritual | undefined)
  const plan = untrack(() => ritual?.plan)
  const { fields } = new Form(
    () => ({
      edge: {
        apprentices: plan?.apprentices ?? 0,
        bonusDice: plan?.bonusDice || undefined,
        penaltyDice: plan?.penaltyDice || undefined,
        modifier: plan?.modifier || undefined,
      },
      targets: (plan?.targets ?? []).flatMap(({ character, ...defense }) => {
        if (!character) return defense
        return host.campaign.characters.some((one) => one.id === character) ? { character, ...defense } : []
      }) as TargetList,
      byHand: { damageDice: plan?.damageDice, rounds: plan?.rounds } as ByHand,
    }),
    () => ['ritual', 'timers', id],
  )
  let box = $state<{ focus(): void }>()

  /** A field that is left out would be as it was planned, so an empty one says 0 or null. */
  const attempt = $derived({
    timer: id,
    apprentices: fields.edge.apprentices,
    bonusDice: fields.edge.bonusDice ?? 0,
    penaltyDice: fields.edge.penaltyDice ?? 0,
    modifier: fields.edge.modifier ?? 0,
    targets: filledRows(fields.targets),
    damageDice: fields.byHand.damageDice ?? null,
    rounds: fields.byHand.rounds ?? null,
  })
  const roll = liveQuery(() => (timer ? { type: 'secret-fire.ritual', ...attempt } : null))
  const unnamed = liveQuery(() =>
    timer?.sorcerer ? { type: 'owed', sorcerer: timer.sorcerer, group: 'costs', required: false, limit: 500 } : null,
  )
  const owed = $derived(unnamed.value?.find(({ cause }) => cause === timer?.cause))

  $effect(() => {
    if (!timer) close()
  })

  const isReady = $derived(timer?.left.urgent)
  $effect(() => {
    if (isReady) box?.focus()
  })
</script>

<Dialog title="Ritual: {timer?.title ?? ''}" place="desk">
  {#snippet tools()}
    {#if timer}
      <span class={timer.visibility === 'public' ? 'muted' : 'secret'}>{VISIBILITY_NAMES[timer.visibility]} ·</span>
      <span class={{ good: timer.left.urgent }}>
        {timer.left.urgent ? 'Ready to roll' : `${capital(timer.left.words)} to go`}
      </span>
      {#if timer.minutesLeft}<button type="button" onclick={() => skipTo(`${timer.minutesLeft} min`)}>
          Skip to its end
        </button>{/if}
      <button type="button" onclick={() => openLater(import('../../gm/timers/Timer.svelte'), { timer })}>
        Timer…
      </button>
    {/if}
  {/snippet}
  {#if timer && ritual}
    <div class="halves">
      <div class="stack">
        <p>{dotted(roll.value?.name, roll.value?.benchmark.words)}&nbsp;</p>
        <h3>Costs</h3>
        {#each ritual.costs as { text, met }, cost (cost)}
          <label class="row">
            <input
              type="checkbox"
              checked={met}
              onchange={() => send({ type: 'secret-fire.meet-cost', timer: id, cost, met: !met })}
            />{text}
          </label>
        {/each}
        {#if owed}<div class="row"><span class="muted">{owed.label} not yet named</span><Owed {owed} /></div>{/if}
        <span class="grow"></span>
        <h3>If it is interrupted, the Fire stays spent</h3>
        <div class="row">
          <button
            type="button"
            title="No roll and no consequence"
            onclick={() => send({ type: 'secret-fire.abandon-ritual', timer: id })}
          >
            Abandon it
          </button>
          <button
            type="button"
            title="No roll, and a consequence is owed"
            onclick={() => send({ type: 'secret-fire.finish-ritual', timer: id, fail: true })}
          >
            It fails
          </button>
          <span class="muted small">or roll it now.</span>
        </div>
      </div>
      <div class="stack">
        <div class="fields">
          <NumberField label="Bonus dice" min={0} placeholder="0" bind:value={fields.edge.bonusDice} />
          <NumberField label="Penalty dice" min={0} placeholder="0" bind:value={fields.edge.penaltyDice} />
          <NumberField label="Add to the roll" field="modifier" placeholder="0" bind:value={fields.edge.modifier} />
        </div>
        <div class="row">
          <Toggle
            label="Apprentice"
            bind:on={() => fields.edge.apprentices > 0, (on) => (fields.edge.apprentices = Number(on))}
          />
          <Toggle
            label="Resisted"
            bind:on={() => isResisted(fields.targets), (on) => (fields.targets = resisting(fields.targets, on))}
          />
          <span class="grow"></span>
          <EffectDice
            damage={roll.value?.benchmark.damage}
            lasts={roll.value?.lasts}
            bind:byHand={fields.byHand}
            onenter={() => box?.focus()}
          />
        </div>
        <Aiming from={timer.sorcerer ?? ''} bind:targets={fields.targets} ondone={() => box?.focus()} />
        <Targets bind:targets={fields.targets} />
        {#if roll.value?.offer}<Sums
            terms={roll.value.terms}
            offer={roll.value.offer}
            toll={roll.value.toll}
            paid
          />{/if}
        <div>
          <RollBox
            bind:this={box}
            type="secret-fire.finish-ritual"
            fields={(dice) => ({ ...attempt, dice })}
            {echo}
            hint={DICE_HINT}
            submit="Finish"
          />
        </div>
      </div>
    </div>
  {/if}
</Dialog>

<style>
  .halves {
    display: grid;
    flex: 1;
    grid-template-columns: 1fr 1fr;
    gap: 1.5rem;
  }
  .fields {
    grid-template-columns: repeat(3, 1fr);
  }
</style>
