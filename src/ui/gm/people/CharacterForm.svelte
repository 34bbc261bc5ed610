<script lang="ts">
  import Dialog from '../dialogs/Dialog.svelte'
  import { notify } from '../dialogs/notices.svelte'
  import { host, send } from '../host.svelte'
  import { Form } from '../input/form.svelte'
  import { offerToRevealPast } from '../journal/open'
  import { choose } from '../selection.svelte'
  import SaveAsFoe from './SaveAsFoe.svelte'
  import TraitFields from './TraitFields.svelte'
  import { traitsToSend, type Traits } from './traits'

  const { id, saved, close }: { id: string | null; saved: Traits; close: () => void } = $props()

  const form = new Form(
    () => saved,
    () => ['character', 'characters', id],
  )

  const here = $derived(host.campaign.characters.some((one) => one.id === id && one.presence === 'table'))

  async function save(): Promise<unknown> {
    if (!id) {
      const done = await send({ type: 'character.add', ...traitsToSend(form.fields), name: form.fields.name })
      if (done) choose(done.result.id)
      return done
    }
    if (!form.changed) return true
    const changes = traitsToSend(form.fields, form.changes)
    const done = await send({ type: 'character.edit', character: id, ...changes })
    if (done && changes.hidden === false) offerToRevealPast(id)
    return done
  }

  async function remove(character: string): Promise<void> {
    if (!(await send({ type: 'character.remove', character }))) return
    notify('Removed. They stay in the journal, and undo brings them back.')
    close()
  }
</script>

<Dialog title={id ? saved.name : 'A new character'} place="desk" submit={id ? 'Keep changes' : 'Add'} onsubmit={save}>
  <TraitFields bind:traits={form.fields} adding={!id} />
  {#snippet tools()}
    {#if id}
      <button type="button" onclick={() => remove(id)}>Remove</button>
      <button
        type="button"
        disabled={form.changed}
        onclick={() => send({ type: 'character.edit', character: id, benched: here })}
      >
        {here ? 'Send offstage' : 'Bring to the table'}
      </button>
      <SaveAsFoe {id} disabled={form.changed} />
    {/if}
  {/snippet}
</Dialog>
