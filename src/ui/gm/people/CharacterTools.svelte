<script lang="ts">
  import ArrowLeft from '~icons/lucide/arrow-left'
  import ArrowRight from '~icons/lucide/arrow-right'
  import { notify } from '../dialogs/notices.svelte'
  import { send, host } from '../host.svelte'
  import type { Draft } from './traits'

  /** What can be done with a character from the head of their form. */
  const { id, draft, changed, close }: { id: string; draft: Draft; changed: boolean; close: () => void } = $props()

  const MOVES = [
    ['Move earlier', -1, ArrowLeft],
    ['Move later', 1, ArrowRight],
  ] as const

  const { sorcerers } = $derived(host.campaign)
  const at = $derived(sorcerers.findIndex((sorcerer) => sorcerer.id === id))
  const here = $derived(host.characters.get(id)?.presence === 'table')

  async function saveAsFoe(): Promise<void> {
    if (await send({ type: 'prep.copy', character: id })) notify('Saved as a foe. Find them under Prep.')
  }

  async function copy(): Promise<void> {
    await navigator.clipboard.writeText(JSON.stringify({ type: 'sorcerer.add', ...draft }))
    notify(`${draft.name} is copied. In the other campaign, add a sorcerer and paste.`)
  }

  async function remove(): Promise<void> {
    if (!(await send({ type: 'character.remove', character: id }))) return
    notify('Removed. They stay in the journal, and undo brings them back.')
    close()
  }
</script>

{#if draft.role === 'npc'}
  <!-- It copies what is saved, so a form with changes turns it off. -->
  <button type="button" disabled={changed} title="Keep a copy in your prep" onclick={saveAsFoe}>Save as a foe</button>
{/if}
{#each draft.system ? MOVES : [] as [label, by, Icon] (label)}
  <button
    type="button"
    class="quiet"
    data-repeats
    aria-label={label}
    title={label}
    disabled={!sorcerers[at + by]}
    onclick={() => send({ type: 'sorcerer.move', sorcerer: id, position: at + by + 1 })}
  >
    <Icon />
  </button>
{/each}
<button
  type="button"
  title="Someone offstage is not in the scene. They leave both screens, and still recover"
  onclick={() => send({ type: 'character.edit', character: id, benched: here })}
>
  {here ? 'Send offstage' : 'Bring to the table'}
</button>
{#if draft.system}<button type="button" title="Copy, to paste into another campaign" onclick={copy}>Copy</button>{/if}
<button type="button" onclick={remove}>Remove</button>
