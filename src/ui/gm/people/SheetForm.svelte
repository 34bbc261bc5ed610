<script lang="ts" module>
  import SelectField from '../../widgets/SelectField.svelte'
  import Dialog from '../dialogs/Dialog.svelte'
  import { notify } from '../dialogs/notices.svelte'
  import { loadGame, screenOf } from '../games.svelte'
  import { host, send } from '../host.svelte'
  import { Form } from '../input/form.svelte'
  import { committing, filled, filling } from '../input/type-ahead'
  import { offerToRevealPast } from '../journal/open'
  import { choose } from '../selection.svelte'
  import SaveAsFoe from './SaveAsFoe.svelte'
  import SheetTools from './SheetTools.svelte'
  import TraitFields from './TraitFields.svelte'
  import { blankTraits, traitsToSend, type Traits } from './traits'

  export interface Draft extends Traits {
    system: string
    sheet: Record<string, unknown>
  }
</script>

<script lang="ts">
  const { id, saved, close }: { id: string | null; saved: Draft; close: () => void } = $props()

  const form = new Form(
    () => saved,
    () => [`sheet ${saved.system}`, 'characters', id],
  )
  const draft = $derived(form.fields)
  const SheetFields = $derived(screenOf(draft.system)?.SheetFields)
  const games = $derived(host.app.games)

  async function playing(system: string): Promise<void> {
    const sheet = (await loadGame(system))?.blankSheet() ?? {}
    form.fields = { ...draft, system, sheet }
  }

  async function add(): Promise<string | undefined> {
    const { name, system, sheet } = draft
    const done = await send({ type: 'sorcerer.add', ...traitsToSend(draft), name, system, sheet })
    return done?.result.id
  }

  async function save(): Promise<boolean> {
    if (!id) {
      const added = await add()
      if (added && draft.benched) notify(`${draft.name} waits offstage. In Prep, an encounter can call on them.`)
      else if (added) choose(added)
      return Boolean(added)
    }
    if (!form.changed) return true
    const changes = traitsToSend(draft, form.changes)
    const done = await send({ type: 'sorcerer.edit', sorcerer: id, ...changes, sheet: form.changes.sheet })
    if (done && changes.hidden === false) offerToRevealPast(id)
    return Boolean(done)
  }

  /** Keeps the form open on the same game, so that a whole party is typed in one go. */
  const addAnother = committing(async (button: HTMLButtonElement) => {
    await filled()
    const { system } = draft
    if (!button.form?.reportValidity() || !(await add())) return
    form.reset()
    await playing(system)
    button.form.querySelector('input')?.focus()
  })

  /** A sorcerer copied from another campaign fills the form when pasted anywhere in it. */
  function pasted(event: ClipboardEvent): void {
    const text = event.clipboardData?.getData('text').trim() ?? ''
    if (id || !text.startsWith('{"type":"sorcerer.add"')) return
    event.preventDefault()
    filling(() => takeCopy(text))
  }

  async function takeCopy(text: string): Promise<void> {
    try {
      const copy = JSON.parse(text) as Draft
      const game = await loadGame(copy.system)
      if (game)
        form.fields = {
          ...blankTraits('player'),
          ...copy,
          health: copy.health ?? {},
          sheet: { ...game.blankSheet(), ...copy.sheet },
        }
    } catch {
      notify('That copy of a sorcerer is cut short. Copy it again.', 'refusal')
    }
  }
</script>

<svelte:document onpaste={pasted} />

<Dialog
  title={id ? saved.name : `A new sorcerer${draft.benched ? ', who waits offstage' : ''}`}
  place="desk"
  submit={id ? 'Keep changes' : 'Add'}
  onsubmit={save}
>
  {#snippet tools()}
    {#if id}{#if saved.role === 'npc'}<SaveAsFoe {id} disabled={form.changed} />{/if}<SheetTools
        {id}
        {draft}
        {close}
      />{:else}<span class="muted small"> Or paste one copied from another campaign. </span>
      <button type="button" onclick={({ currentTarget }) => addAnother(currentTarget)}>Add, then another</button>{/if}
  {/snippet}
  <TraitFields bind:traits={form.fields} adding={!id}>
    {#if !id}
      <SelectField
        label="Game"
        options={games.map((game) => game.id)}
        name={(system) => games.find((game) => game.id === system)?.name ?? ''}
        bind:value={() => draft.system, (system) => filling(() => playing(system))}
      />
    {/if}
    {#snippet sheet(more)}
      {#if SheetFields}
        {#key draft.system}<div class="fields">
            <SheetFields bind:sheet={form.fields.sheet} adding={!id} brief={!id && !more} />
          </div>{/key}
      {/if}
    {/snippet}
  </TraitFields>
</Dialog>
