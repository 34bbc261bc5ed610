<script lang="ts">
  import type { GmOwed } from '../../../core/owed/view'
  import type { Due } from '../../../systems/amber/facts'
  import { characterOf } from '../../gm/desk/targets'
  import { BLOW_NAMES, JUDGMENTS } from '../../../systems/amber/words'
  import { send } from '../../gm/host.svelte'
  import { onEnter } from '../../gm/input/hotkeys'
  import Damage from './Damage.svelte'

  const { owed }: { owed: GmOwed } = $props()

  const due = $derived(owed.data as Due)
  let damage = $derived(due.type === 'blow' ? due.damage : undefined)
  const wounds = $derived(due.character && characterOf({ character: due.character })?.health)
  const buttons = $state<HTMLButtonElement[]>([])
</script>

{#if wounds}<Damage bind:damage onkeydown={onEnter(() => buttons[0]?.focus())} />{/if}
{#each JUDGMENTS as verdict, index (verdict)}
  <button
    class="slim"
    bind:this={buttons[index]}
    onclick={() => send({ type: 'amber.judge', owed: owed.id, verdict, damage: wounds ? (damage ?? 0) : undefined })}
  >
    {BLOW_NAMES[verdict]}
  </button>
{/each}
