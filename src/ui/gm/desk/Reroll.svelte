<script lang="ts">
  import RotateCcw from '~icons/lucide/rotate-ccw'
  import { tick } from 'svelte'
  import type { GmCharacter } from '../../../core/characters/gm-view'
  import Words from '../../widgets/Words.svelte'
  import { liveQuery } from '../host.svelte'
  import DamageDice from '../stats/DamageDice.svelte'
  import { echoOf } from '../stats/echo'
  import RollBox from './RollBox.svelte'

  /** Offers one who has a counter to throw their latest roll, attack or cast again. */
  const { one }: { one: GmCharacter } = $props()

  const { counters } = $derived(one.stats)
  const latest = liveQuery(() => ({ type: 'rerollable', character: one.id }))

  /** The entry for which the dice box is out. A newer roll puts it away. */
  let openFor = $state<number>()
  let chosen = $state('')
  let damageDice = $state('')
  let box = $state<{ focus(): void }>()
  /** One with a maximum is likelier to be meant than a purse is. */
  const counter = $derived(
    (counters.find(({ name }) => name === chosen) ?? counters.find(({ max }) => max) ?? counters[0])?.name ?? '',
  )

  async function toggle(entry: number): Promise<void> {
    openFor = openFor === entry ? undefined : entry
    damageDice = ''
    await tick()
    box?.focus()
  }
</script>

{#if latest.value}
  {const { entry, story, isAttack } = $derived(latest.value)}
  <div class="stack" role="group" aria-label="Reroll">
    <div class="row small">
      <span class="grow clip muted" title={story}><Words text={story} /></span>
      {#if openFor === entry && isAttack}<DamageDice bind:value={damageDice} ondone={() => box?.focus()} />{/if}
      {#if openFor === entry && counters.length > 1}
        <select aria-label="Paid with" bind:value={() => counter, (name) => (chosen = name)}>
          {#each counters as { name } (name)}<option>{name}</option>{/each}
        </select>
      {/if}
      <button class="slim" aria-pressed={openFor === entry} onclick={() => toggle(entry)}><RotateCcw />Reroll…</button>
    </div>
    {#if openFor === entry}
      <RollBox
        bind:this={box}
        type="journal.reroll"
        label="New dice"
        fields={(dice) => ({ entry, counter, dice, damageDice: damageDice.trim() || undefined })}
        assuming={{ overdraw: true }}
        echo={({ result }) => echoOf(result, isAttack)}
        hint="Spends 1 of {counter}"
        submit="Reroll"
        ondone={() => (openFor = undefined)}
      />
    {/if}
  </div>
{/if}

<style>
  .stack {
    flex: none;
    gap: 0.3rem;
  }
  select {
    max-width: 9rem;
    min-height: max(24px, 1.75rem);
  }
</style>
