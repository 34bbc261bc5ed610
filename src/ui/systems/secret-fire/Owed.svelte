<script lang="ts">
  import type { GmOwed } from '../../../core/owed/view'
  import type { Due } from '../../../systems/secret-fire/facts'
  import { notify } from '../../gm/dialogs/notices.svelte'
  import { openLater } from '../../gm/dialogs/overlays.svelte'
  import { host, send } from '../../gm/host.svelte'
  import type { FireSorcerer } from './draft.svelte'
  import { openMarks } from './open'

  const props: { owed: GmOwed } = $props()

  const owed = $derived(props.owed.id)
  const due = $derived(props.owed.data as Due)
  const sorcerer = $derived(host.campaign.sorcerers.find(({ id }) => id === props.owed.sorcerer) as FireSorcerer)

  /** Settles it with what was picked, or by a roll, and puts the words where the GM can read them out. */
  async function settle(owed: string, type: Due['type'], picked: (number | string)[] = []): Promise<boolean> {
    const [one] = picked
    const done = await send(
      type === 'costs'
        ? { type: 'secret-fire.name-costs', owed, costs: picked }
        : { type: 'secret-fire.consequence', owed, ...(typeof one === 'string' ? { text: one } : { result: one }) },
    )
    const line = done?.told[0]
    if (line && picked.length === 0) notify(type === 'costs' ? line.details.join(' ') : line.story)
    return Boolean(done)
  }

  function pick(): void {
    const from =
      due.type === 'consequence'
        ? { table: due.severity, many: 1 }
        : { table: 'costs' as const, many: due.type === 'costs' ? due.many : 1 }
    // The tray may show another row here by the time that the GM has picked.
    const choose = settle.bind(null, owed, due.type)
    openLater(import('./Pick.svelte'), { ...from, path: sorcerer.path, choose, draftKey: ['pick', 'owed', owed] })
  }
</script>

{#if due.type === 'lesser'}
  <button type="button" class="slim" onclick={() => send({ type: 'secret-fire.lesser', owed })}>Lesser</button>
  <button type="button" class="slim" onclick={() => send({ type: 'secret-fire.lesser', owed, lesser: false })}>
    Full
  </button>
{:else if due.type === 'mark'}
  <button type="button" class="slim" onclick={() => openMarks(sorcerer.id, owed)}>Describe it</button>
{:else}
  <button type="button" class="slim" onclick={() => settle(owed, due.type)}>Roll</button>
  <button type="button" class="slim" onclick={pick}>Pick</button>
{/if}
