<script lang="ts">
  import { onMount } from 'svelte'
  import type { Note } from '../../../core/notes/note'
  import TextField from '../../widgets/TextField.svelte'
  import Dialog from '../dialogs/Dialog.svelte'
  import { notify } from '../dialogs/notices.svelte'
  import { send } from '../host.svelte'
  import { Form } from '../input/form.svelte'
  import { nameOf } from './name'

  interface Props {
    note: Note | null
    text: string
    heading: string
    added: (id: string) => void
    close: () => void
  }
  const { note, text, heading, added, close }: Props = $props()

  function withTicks(): string {
    const ticks = note?.ticks ?? {}
    return text.replace(/(?<=\[).(?=\])/g, (mark, at: number) => (at in ticks ? (ticks[at] ? 'x' : ' ') : mark))
  }

  const { fields } = new Form(
    () => ({ name: note?.name ?? '', text: withTicks() }),
    () => ['note', 'notes', note?.id],
  )

  let box: HTMLTextAreaElement
  onMount(() => {
    // A text box scrolls to its cursor only on taking the focus.
    const at = heading ? Math.max(0, box.value.indexOf(`# ${heading}`)) : 0
    box.blur()
    box.setSelectionRange(at, at)
    box.focus()
  })

  async function save(): Promise<unknown> {
    const name = fields.name.trim() || nameOf(fields.text)
    const done = await send({ type: 'notes.set', keepTicks: false, id: note?.id, name, text: fields.text })
    if (done && !note) added(done.result.id)
    return done
  }

  async function remove({ id, name }: Note): Promise<void> {
    if (!(await send({ type: 'notes.remove', note: id }))) return
    close()
    notify(`${name} is removed. Undo brings it back.`)
  }
</script>

<Dialog title={note ? 'Edit the note' : 'New note'} width={60} height={60} submit="Keep it" onsubmit={save}>
  <TextField label="Name" placeholder="Its first heading" bind:value={fields.name} />
  <textarea
    bind:this={box}
    class="grow"
    aria-label="Markdown"
    dir="auto"
    data-first
    bind:value={fields.text}
    onkeydown={({ key, ctrlKey, metaKey }) => key === 'Enter' && (ctrlKey || metaKey) && box.form?.requestSubmit()}
  ></textarea>
  {#snippet footer()}
    {#if note}<button type="button" onclick={() => remove(note)}>Remove</button>{/if}
  {/snippet}
</Dialog>

<style>
  textarea {
    line-height: 1.5;
    resize: none;
  }
</style>
