<script lang="ts">
  import type { GmOwed } from '../../../core/owed/view'
  import type { Due } from '../../../systems/spelljammer/facts'
  import { notify } from '../../gm/dialogs/notices.svelte'
  import { openLater } from '../../gm/dialogs/overlays.svelte'
  import { ask, send } from '../../gm/host.svelte'
  import { hotkey } from '../../gm/input/hotkeys'
  import { selection } from '../../gm/selection.svelte'
  import { hiding, spendPool, takeUp } from './steps'

  const { owed }: { owed: GmOwed } = $props()

  const due = $derived(owed.data as Due)
  const debt = $derived({ sorcerer: owed.sorcerer, owed: owed.id })
  const onDesk = $derived(selection.sorcerer?.id === owed.sorcerer)

  async function rollBackfire(): Promise<void> {
    const story = (await send({ type: 'spelljammer.backfire', ...debt }))?.told[0]?.story
    if (story) notify(story)
  }

  async function typeDamage(): Promise<void> {
    const answer = await ask({ type: 'spelljammer.standing', sorcerer: owed.sorcerer, entry: owed.cause })
    const cast = answer.ok && answer.value.last
    if (cast) openLater(import('./OwedDamage.svelte'), { sorcerer: owed.sorcerer, cast, spell: owed.reason })
  }
</script>

{#if due.type === 'pool'}
  <button
    class="slim"
    title="Spend {due.shortfall} from the Spell Pool to save “{owed.reason}”"
    onclick={() => spendPool(owed.sorcerer, owed.id)}
    {@attach onDesk && hotkey('Y')}
  >
    Spend {due.shortfall}{#if onDesk}<kbd aria-hidden="true">Y</kbd>{/if}
  </button>
{:else if due.type === 'sorcery'}
  <button
    class="slim"
    onclick={() => send({ type: 'spelljammer.sorcery', ...debt, ...hiding(owed.sorcerer), rollDamage: true })}
  >
    Roll
  </button>
  <button class="slim" title="Type real dice on the desk" onclick={() => takeUp(owed.sorcerer, owed.id)}>Dice</button>
{:else if due.type === 'damage'}
  <button
    class="slim"
    title="For “{owed.reason}”"
    onclick={() => send({ type: 'spelljammer.damage', sorcerer: owed.sorcerer, entry: owed.cause })}
  >
    Roll
  </button>
  <button class="slim" title="Type real dice" onclick={typeDamage}>Dice</button>
{:else}
  <button class="slim" title="For “{owed.reason}”" onclick={rollBackfire}>Roll</button>
  <button class="slim" onclick={() => openLater(import('./Backfire.svelte'), { ...debt, spell: owed.reason })}>
    Say
  </button>
{/if}
