<script lang="ts">
  import Dialog from '../dialogs/Dialog.svelte'
  import { host, send } from '../host.svelte'
  import { Form } from '../input/form.svelte'
  import ClockFields from './ClockFields.svelte'

  /** Changes a clock, or adds one if `id` is null. */
  const { id, close }: { id: string | null; close: () => void } = $props()

  const saved = $derived(host.campaign.clocks.find((clock) => clock.id === id))
  const form = new Form(
    () => {
      const { name = '', segments = 4, perRound = 0, visibility = 'gm' } = saved ?? {}
      return { name, segments, perRound, visibility: visibility === 'public' ? visibility : ('gm' as const) }
    },
    () => ['clock', 'clocks', id],
  )

  $effect(() => {
    if (id && !saved) close()
  })

  function save(): unknown {
    if (!id) return send({ type: 'progress.add', ...form.fields })
    return !form.changed || send({ type: 'progress.edit', clock: id, ...form.changes })
  }
</script>

<Dialog
  title={saved?.name ?? 'A new progress clock'}
  place="side"
  submit={id ? 'Keep changes' : 'Start it'}
  onsubmit={save}
>
  <div class="fields"><ClockFields bind:clock={form.fields} /></div>
  {#snippet footer()}
    {#if id}<button type="button" onclick={() => send({ type: 'progress.remove', clock: id })}>Remove</button>{/if}
  {/snippet}
</Dialog>
