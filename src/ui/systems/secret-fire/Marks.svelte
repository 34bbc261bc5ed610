<script lang="ts">
  import { untrack } from 'svelte'
  import type { Due } from '../../../systems/secret-fire/facts'
  import Dialog from '../../gm/dialogs/Dialog.svelte'
  import { host, send } from '../../gm/host.svelte'
  import { Form } from '../../gm/input/form.svelte'
  import Check from '../../widgets/Check.svelte'
  import TextField from '../../widgets/TextField.svelte'
  import type { FireSorcerer } from './draft.svelte'
  import MarkRow from './MarkRow.svelte'

  /** A sorcerer's history of Marks, and the next one. */
  const { id, owedId }: { id: string; owedId?: string | undefined } = $props()

  const sorcerer = $derived(host.campaign.sorcerers.find((one) => one.id === id) as FireSorcerer | undefined)
  const owed = untrack(() =>
    host.campaign.owed.find((one) => (owedId ? one.id === owedId : one.sorcerer === id && one.data.type === 'mark')),
  )
  const due = owed?.data as Extract<Due, { type: 'mark' }> | undefined

  const usual = owed ? owed.visibility === 'public' : untrack(() => sorcerer?.role === 'player' && !sorcerer.hidden)
  const { fields } = new Form(
    () => ({ text: due?.suggestion ?? '', cause: owed?.reason ?? '', known: usual }),
    () => (owed ? ['mark', 'owed', owed.id] : ['mark', 'characters', id]),
  )

  /** Undefined means as secret as its cause. */
  const visibility = $derived(fields.known === usual ? undefined : fields.known ? 'public' : 'gm')

  const give = (): unknown =>
    send({ type: 'secret-fire.mark', sorcerer: id, text: fields.text, cause: fields.cause, visibility, owed: owed?.id })
</script>

<Dialog title="Marks of {sorcerer?.name ?? 'the Fire'}" place="side" submit="Give the Mark" onsubmit={give}>
  <TextField
    label={owed ? 'The Mark that is owed' : 'A new Mark'}
    placeholder="Her blood runs warm for days"
    required
    bind:value={fields.text}
  />
  <TextField label="Its cause, for you alone" field="cause" bind:value={fields.cause} />
  {#if !sorcerer?.hidden}<Check label="The players know of it" bind:checked={fields.known} />{/if}

  <h3>Borne</h3>
  {#each sorcerer?.marks ?? [] as mark (mark.id)}
    <MarkRow {mark} bearer={id} />
  {:else}
    <p class="muted">None yet. Some consequences leave one.</p>
  {/each}
  {#if sorcerer?.signs.length}
    <h3>So that by now</h3>
    <ol class="muted">
      {#each sorcerer.signs as sign, index (index)}<li>{sign}</li>{/each}
    </ol>
  {/if}
</Dialog>

<style>
  ol {
    padding-left: 1.4rem;
    list-style: decimal;
  }
</style>
