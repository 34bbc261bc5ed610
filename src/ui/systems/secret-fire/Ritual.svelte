<script lang="ts">
  import { capital, count, dotted } from '../../../core/words'
  import type { Ritual } from '../../../systems/secret-fire/ritual'
  import { skipTo } from '../../gm/skipping'
  import Dialog from '../../gm/Dialog.svelte'
  import { asked, send, shown } from '../../gm/host.svelte'
  import { openLater } from '../../gm/overlays.svelte'
  import RollBox from '../../gm/RollBox.svelte'
  import NumberField from '../../widgets/NumberField.svelte'
  import Toggle from '../../widgets/Toggle.svelte'
  import type { Targets as TargetList } from './draft.svelte'
  import { DICE_HINT, echo } from './echo'
  import Sums from './Sums.svelte'
  import Targets from './Targets.svelte'

  /** A ritual in progress: its Costs, and the ways it can end. */
  const { id, close }: { id: string; close: () => void } = $props()

  const timer = $derived(shown.campaign.timers.find((one) => one.id === id))
  const ritual = $derived(timer?.data as Ritual | undefined)
  const attempt = $state<{
    apprentices: number
    targets: TargetList
    bonusDice?: number
    penaltyDice?: number
    modifier?: number
  }>({
    apprentices: 0,
    targets: [],
  })

  const roll = asked(() => (timer ? { type: 'secret-fire.ritual', timer: id, ...attempt } : null))
  const resisted = $derived(roll.value?.benchmark.resisted)

  $effect(() => {
    if (resisted) attempt.targets = [{}]
  })
  $effect(() => {
    if (!timer) close()
  })
</script>

<Dialog title="Ritual: {timer?.title ?? ''}" place="desk">
  {#snippet tools()}
    {#if timer}
      <span class={{ good: timer.left.urgent }}>
        {timer.left.urgent ? 'Ready to roll' : `${capital(timer.left.words)} to go`}
      </span>
      {#if timer.minutesLeft}<button type="button" onclick={() => skipTo(`${timer.minutesLeft} min`)}>
          Skip to its end
        </button>{/if}
      <button type="button" onclick={() => openLater(import('../../gm/dialogs/Timer.svelte'), { timer })}>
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
        {#if ritual.costs.length < ritual.costsDue}
          <p class="muted">
            {count(ritual.costsDue - ritual.costs.length, 'Cost')} not yet named. Roll or pick in the owed tray.
          </p>
        {/if}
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
          <NumberField label="Bonus dice" min={0} placeholder="0" bind:value={attempt.bonusDice} />
          <NumberField label="Penalty dice" min={0} placeholder="0" bind:value={attempt.penaltyDice} />
          <NumberField label="Add to the roll" field="modifier" placeholder="0" bind:value={attempt.modifier} />
        </div>
        <div class="row">
          <Toggle
            label="Apprentice"
            bind:on={() => attempt.apprentices > 0, (on) => (attempt.apprentices = Number(on))}
          />
          <Toggle
            label="Resisted"
            bind:on={() => attempt.targets.length > 0, (on) => (attempt.targets = on ? [{}] : [])}
          />
        </div>
        <Targets bind:targets={attempt.targets} caster={timer.sorcerer ?? ''} />
        {#if roll.value?.offer}<Sums terms={roll.value.terms} offer={roll.value.offer} paid />{/if}
        <div>
          <RollBox
            type="secret-fire.finish-ritual"
            fields={(dice) => ({ timer: id, ...attempt, dice })}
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
