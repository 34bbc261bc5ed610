<script lang="ts">
  import type { GmOwed } from '../../../core/owed/view'
  import Dialog from '../../gm/dialogs/Dialog.svelte'
  import { host, send } from '../../gm/host.svelte'
  import { Form } from '../../gm/input/form.svelte'
  import Check from '../../widgets/Check.svelte'
  import TextField from '../../widgets/TextField.svelte'
  import type { OwnSorcerer } from './draft.svelte'

  const { id, owed }: { id: string; owed: GmOwed | undefined } = $props()

  const sorcerer = $derived(host.campaign.sorcerers.find((one) => one.id === id) as OwnSorcerer | undefined)
  const { fields } = new Form(
    () => ({
      text: owed && 'suggestion' in owed.data ? String(owed.data.suggestion) : '',
      /** Undefined means as secret as its cause. */
      secret: undefined as boolean | undefined,
    }),
    () => (owed ? ['mark', 'owed', owed.id] : ['mark', 'characters', id]),
  )
  const usually = $derived(owed ? owed.visibility !== 'public' : sorcerer?.role === 'npc')

  const give = (): unknown =>
    send({
      type: 'homebrew.mark',
      sorcerer: id,
      owed: owed?.id,
      text: fields.text,
      visibility: fields.secret === undefined ? undefined : fields.secret ? 'gm' : 'public',
    })
</script>

<Dialog title="Marks of {sorcerer?.name ?? 'someone gone'}" place="side" submit="Give the Mark" onsubmit={give}>
  <TextField label="A new Mark" field="text" placeholder="What anyone could see" required bind:value={fields.text} />
  <Check label="GM only" bind:checked={() => fields.secret ?? usually, (checked) => (fields.secret = checked)} />
  <ul>
    {#each sorcerer?.marks ?? [] as mark (mark.id)}
      <li class="row">
        <span class={['grow', { secret: mark.visibility === 'gm' }]}>
          {mark.text}{mark.visibility === 'gm' ? ' (GM only)' : ''}
        </span>
        <button
          type="button"
          class="quiet"
          onclick={() => send({ type: 'homebrew.unmark', sorcerer: id, mark: mark.id })}
        >
          Lift
        </button>
      </li>
    {:else}
      <li class="muted small">None yet. A Mark stays on the sheet until you lift it.</li>
    {/each}
  </ul>
</Dialog>
