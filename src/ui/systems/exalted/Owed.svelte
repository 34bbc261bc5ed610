<script lang="ts">
  import type { GmOwed } from '../../../core/owed/view'
  import type { Due } from '../../../systems/exalted/facts'
  import { open, openLater } from '../../gm/dialogs/overlays.svelte'
  import Prompt from '../../gm/dialogs/Prompt.svelte'
  import { send } from '../../gm/host.svelte'
  import { openBattle } from './open'
  import { callToDesk } from './turns'

  const props: { owed: GmOwed } = $props()

  const due = $derived(props.owed.data as Due)
  const sorcerer = $derived(props.owed.sorcerer)

  function awry(): void {
    const debt = { sorcerer, owed: props.owed.id }
    open(Prompt, {
      title: 'It goes awry',
      label: 'What happens',
      submit: 'So it goes',
      draftKey: ['awry', 'owed', debt.owed],
      hint: props.owed.visibility === 'public' ? 'The players read this.' : 'Only you read this.',
      use: (text) => send({ type: 'exalted.botch', ...debt, outcome: 'awry', text }),
    })
  }
</script>

{#if due.type === 'join'}
  <button class="slim" onclick={() => send({ type: 'exalted.join', sorcerer })}>Roll</button>
  <button class="slim" title="Type the player’s own dice" onclick={() => openBattle(sorcerer)}>Type</button>
{:else if due.type === 'distraction'}
  <button class="slim" title="At their desk, with the odds" onclick={() => callToDesk(sorcerer)}>Hold…</button>
{:else if due.type === 'cast'}
  <button class="slim" onclick={() => callToDesk(sorcerer)}>Cast…</button>
{:else}
  {const { burn, spell } = $derived(due)}
  <button class="slim" title="For “{spell.name}”" onclick={awry}>Awry</button>
  {#if burn}
    <button
      class="slim"
      title="Essence burn, from “{spell.name}”"
      onclick={() => openLater(import('./Burn.svelte'), { sorcerer, owed: props.owed.id, ...burn })}
    >
      Burn
    </button>
  {/if}
{/if}
