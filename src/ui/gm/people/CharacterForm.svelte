<script lang="ts">
  import { among } from '../../widgets/options'
  import SelectField from '../../widgets/SelectField.svelte'
  import Dialog from '../dialogs/Dialog.svelte'
  import { notify } from '../dialogs/notices.svelte'
  import { loadGame, screenOf } from '../games.svelte'
  import { host, send } from '../host.svelte'
  import { Form } from '../input/form.svelte'
  import { committing, filled, filling } from '../input/type-ahead'
  import { offerToRevealPast } from '../journal/open'
  import { choose } from '../selection.svelte'
  import CharacterTools from './CharacterTools.svelte'
  import TraitFields from './TraitFields.svelte'
  import { blankDraft, traitsToSend, type Draft } from './traits'

  /** Anyone's form, with a sorcerer's sheet in it. */
  const { id, saved, close }: { id: string | null; saved: Draft; close: () => void } = $props()

  const form = new Form(
    () => saved,
    () => [`sheet ${saved.system}`, 'characters', id],
  )
  const draft = form.fields
  const SheetFields = $derived(screenOf(draft.system)?.SheetFields)
  const title = $derived(
    `A new ${draft.system ? 'sorcerer' : 'character'}${draft.benched ? ', who waits offstage' : ''}`,
  )

  async function playing(system: string): Promise<void> {
    const sheet = (await loadGame(system))?.blankSheet() ?? {}
    Object.assign(draft, { system, sheet })
  }

  async function add(): Promise<string | undefined> {
    const { name, system, sheet } = draft
    const traits = { ...traitsToSend(draft), name }
    const done = await send(
      system ? { type: 'sorcerer.add', ...traits, system, sheet } : { type: 'character.add', ...traits },
    )
    return done?.result.id
  }

  async function save(): Promise<unknown> {
    if (!id) {
      const added = await add()
      if (added && draft.benched) notify(`${draft.name} waits offstage. In Prep, an encounter can call on them.`)
      else if (added) choose(added)
      return added
    }
    if (!form.changed) return true
    const changes = traitsToSend(draft, form.changes)
    const done = await send(
      draft.system
        ? { type: 'sorcerer.edit', sorcerer: id, ...changes, sheet: form.changes.sheet }
        : { type: 'character.edit', character: id, ...changes },
    )
    if (done && changes.hidden === false) offerToRevealPast(id)
    return done
  }

  /** Keeps the form open on the same kind of character, so that a whole party is typed in one go. */
  const addAnother = committing(async (button: HTMLButtonElement) => {
    await filled()
    const { system, role } = draft
    if (!button.form?.reportValidity() || !(await add())) return
    form.reset()
    Object.assign(draft, { role, hidden: role === 'npc' })
    await playing(system)
    form.sent()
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
          ...blankDraft('player'),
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

<Dialog title={id ? saved.name : title} place="desk" submit={id ? 'Keep changes' : 'Add'} onsubmit={save}>
  {#snippet tools()}
    {#if id}
      <CharacterTools {id} {draft} changed={form.changed} {close} />
    {:else}
      {#if draft.system}<span class="muted small">Or paste one copied from another campaign.</span>{/if}
      <button type="button" onclick={({ currentTarget }) => addAnother(currentTarget)}>Add, then another</button>
    {/if}
  {/snippet}
  <TraitFields bind:traits={form.fields} adding={!id}>
    {#if !id}
      <SelectField
        label="Game"
        {...among(host.app.games, 'No magic')}
        bind:value={() => draft.system, (system) => filling(() => playing(system))}
      />
    {/if}
    {#snippet sheet(more)}
      {#if SheetFields}
        <div class="fields"><SheetFields bind:sheet={draft.sheet} adding={!id} brief={!id && !more} /></div>
      {/if}
    {/snippet}
  </TraitFields>
</Dialog>
