<script lang="ts">
  import { untrack } from 'svelte'
  import Dialog from '../../gm/dialogs/Dialog.svelte'
  import { send } from '../../gm/host.svelte'
  import { Form } from '../../gm/input/form.svelte'
  import { exaltBy } from './battle'
  import { blankSpell, drafts } from './draft.svelte'
  import SpellFields from './SpellFields.svelte'

  interface Props {
    id: string
    /** The id of the spell to rewrite, or null for a new one with this `name`. */
    spell: string | null
    name: string
    close: () => void
  }
  const { id: sorcerer, spell: key, name, close }: Props = $props()

  const { id, ...saved } = untrack(
    () => exaltBy(sorcerer)?.spells.find((known) => known.id === key) ?? { id: undefined, ...blankSpell(name) },
  )
  const { fields } = new Form(
    () => ({ spell: structuredClone(saved) }),
    () => [`spell ${key ?? name}`, 'characters', sorcerer],
  )

  async function learn(): Promise<boolean> {
    const done = await send({ type: 'exalted.learn', sorcerer, id, replace: false, ...fields.spell })
    if (done) drafts.of(sorcerer).choose(done.result.id)
    return Boolean(done)
  }

  function useOnce({ currentTarget }: { currentTarget: HTMLButtonElement }): void {
    if (!currentTarget.form?.reportValidity()) return
    drafts.of(sorcerer).choose($state.snapshot(fields.spell))
    close()
  }
</script>

<Dialog title={id ? saved.name : 'A new spell'} submit="Write it in the book" onsubmit={learn} width={42}>
  {#snippet tools()}<bdi class="muted small clip">For {exaltBy(sorcerer)?.name}</bdi>{/snippet}
  <SpellFields bind:spell={fields.spell} />
  {#snippet footer()}
    {#if id}
      <button
        type="button"
        onclick={() => send({ type: 'exalted.forget', sorcerer, spell: id }).then((done) => done && close())}
      >
        Remove it from the book
      </button>
    {:else}
      <button type="button" onclick={useOnce}>Use it once, unlearned</button>
    {/if}
  {/snippet}
</Dialog>

<style>
  bdi {
    max-width: 14rem;
  }
</style>
