<script lang="ts">
  import ArrowLeft from '~icons/lucide/arrow-left'
  import ArrowRight from '~icons/lucide/arrow-right'
  import { notify } from '../dialogs/notices.svelte'
  import { send, host } from '../host.svelte'

  const { id, draft, close }: { id: string; draft: { name: string }; close: () => void } = $props()

  const all = $derived(host.campaign.sorcerers)
  const position = $derived(all.findIndex((sorcerer) => sorcerer.id === id) + 1)
  const benched = $derived(all[position - 1]?.benched)

  const move = (by: number): unknown => send({ type: 'sorcerer.move', sorcerer: id, position: position + by })

  async function copy(): Promise<void> {
    await navigator.clipboard.writeText(JSON.stringify({ type: 'sorcerer.add', ...draft }))
    notify(`${draft.name} is copied. In the other campaign, add a sorcerer and paste.`)
  }

  async function remove(): Promise<void> {
    if (!(await send({ type: 'sorcerer.remove', sorcerer: id }))) return
    notify('Removed. Undo brings them back.')
    close()
  }
</script>

<button
  type="button"
  class="quiet"
  data-repeats
  aria-label="Move earlier"
  title="Move earlier"
  disabled={position <= 1}
  onclick={() => move(-1)}
>
  <ArrowLeft />
</button>
<button
  type="button"
  class="quiet"
  data-repeats
  aria-label="Move later"
  title="Move later"
  disabled={position >= all.length}
  onclick={() => move(1)}
>
  <ArrowRight />
</button>
<button
  type="button"
  title="Someone offstage is not in the scene. They leave both screens, and still recover"
  onclick={() => send({ type: 'sorcerer.edit', sorcerer: id, benched: !benched })}
>
  {benched ? 'Bring to the table' : 'Send offstage'}
</button>
<button type="button" title="Copy, to paste into another campaign" onclick={copy}>Copy</button>
<button type="button" onclick={remove}>Remove</button>
