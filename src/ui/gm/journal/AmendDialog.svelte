<script lang="ts" generics="Type extends AnyCommand['type'], Was">
  import type { Snippet } from 'svelte'
  import type { JournalLine } from '../../../core/journal/view'
  import { dotted } from '../../../core/words'
  import type { AnyCommand } from '../../../host/games/rulebook'
  import Words from '../../widgets/Words.svelte'
  import Dialog from '../dialogs/Dialog.svelte'
  import { livePreview, send, type Fields, type Live } from '../host.svelte'
  import { Form } from '../input/form.svelte'
  import Changes from './Changes.svelte'

  /** Every game's Amend: the entry, the game's fields, and what they would change today. */
  interface Props {
    line: JournalLine
    /** The game's command that amends. */
    type: Type
    /** The entry as it was ruled. The fields are drawn once it is known. */
    was: Live<Was>
    note?: string
    children: Snippet<[was: NonNullable<Was>, change: Partial<Fields<Type>>]>
  }
  const { line, type, was, note, children }: Props = $props()

  const form = new Form(
    (): Partial<Fields<Type>> => ({}),
    () => ['amend', 'entries', line.id],
  )
  const command = $derived({ type, entry: line.id, ...form.fields } as AnyCommand)
  const preview = livePreview(() => (form.changed ? command : null))
  const changes = $derived((preview.value?.result as { changes: string[] } | undefined)?.changes)
</script>

<Dialog
  title="Amend the past"
  submit={was.error ? 'Back' : 'Amend'}
  width={36}
  onsubmit={() => was.error || send(command)}
>
  <p><Words text={line.story} /><br /><span class="muted small">{dotted(line.when, line.details[0])}</span></p>
  {#if was.error}
    <p class="muted">{was.error}</p>
  {:else if was.value}
    <div class="fields" {@attach (fields) => fields.querySelector<HTMLElement>('input, select')?.focus()}>
      {@render children(was.value, form.fields)}
    </div>
    <Changes {changes} problem={preview.error} />
    {#if note}<p class="muted small">{note}</p>{/if}
  {/if}
</Dialog>
