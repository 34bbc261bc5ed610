<script lang="ts">
  import type { GmOwed } from '../../../core/owed/view'
  import type { Due } from '../../../systems/spelljammer/facts'
  import { notify } from '../../gm/dialogs/notices.svelte'
  import { open, openLater } from '../../gm/dialogs/overlays.svelte'
  import Prompt from '../../gm/dialogs/Prompt.svelte'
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

  function sayBackfire(): void {
    const backfire = { type: 'spelljammer.backfire', ...debt } as const
    open(Prompt, {
      title: `“${owed.reason}” backfires`,
      label: 'What happens, or a number rolled on the table of backfires',
      submit: 'Settle it',
      required: true,
      draftKey: ['backfire', 'owed', owed.id],
      use: (text) => send({ ...backfire, ...(/^\s*\d+\s*$/.test(text) ? { result: Number(text) } : { text }) }),
    })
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
  <button class="slim" onclick={sayBackfire}>Say</button>
{/if}
