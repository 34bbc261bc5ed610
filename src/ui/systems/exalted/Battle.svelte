<script lang="ts">
  import { TICK_SCALES } from '../../../core/words'
  import { SCALE_NAMES } from '../../../systems/exalted/words'
  import { send, type Fields } from '../../gm/host.svelte'
  import Choice from '../../widgets/Choice.svelte'
  import { named } from '../../widgets/options'
  import SentNumber from '../../widgets/SentNumber.svelte'
  import AddCombatant from './AddCombatant.svelte'
  import { battle, exalts, isFighting } from './battle'
  import JoinRow from './JoinRow.svelte'

  /** Exalted's part of the fight's dialog. `first` is a sorcerer who has come only to roll Join Battle. */
  const { first, close }: { first: string | undefined; close: () => void } = $props()

  const track = $derived(battle())
  const waiting = $derived(
    exalts().filter(({ id, tick, benched, shaping }) =>
      first
        ? id === first
        : !benched && (track ? tick === null : !isFighting(id)) && !(shaping?.rite && !shaping.shaped),
    ),
  )
  const unplaced = $derived(waiting.filter(({ id, hidden, shaping }) => !hidden && !shaping?.rite && !isFighting(id)))

  const set = (change: Fields<'exalted.set-battle'>): Promise<unknown> =>
    send({ type: 'exalted.set-battle', ...change })
  const NUMBERS = [
    ['tick', 'Current tick'],
    ['reaction', 'Reaction count'],
  ] as const
</script>

{#each waiting as exalt (exalt.id)}<JoinRow {exalt} ondone={() => first && close()} />{/each}
{#if !first}
  {#if unplaced.length > 1}
    <div class="row">
      <button type="button" onclick={() => send({ type: 'exalted.join-all' })}>Roll for all who are known</button>
    </div>
  {/if}
  <h3>Another combatant</h3>
  <AddCombatant />
  <h3>The track</h3>
  <div class="row wrap level">
    {#each NUMBERS as [key, label] (key)}
      <SentNumber {label} field={key} min={0} value={track?.[key] ?? 0} send={(value) => set({ [key]: value })} />
    {/each}
    <Choice
      label="Time scale"
      {...named(SCALE_NAMES, TICK_SCALES)}
      bind:value={() => track?.scale ?? 'ticks', (scale) => set({ scale })}
    />
  </div>
{/if}
