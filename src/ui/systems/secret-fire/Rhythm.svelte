<script lang="ts">
  import { possessive } from '../../../core/words'
  import Dialog from '../../gm/dialogs/Dialog.svelte'
  import { livePreview, send } from '../../gm/host.svelte'
  import { Form } from '../../gm/input/form.svelte'
  import Changes from '../../gm/journal/Changes.svelte'
  import Choice from '../../widgets/Choice.svelte'
  import { named } from '../../widgets/options'
  import type { FireSorcerer } from './draft.svelte'
  import RhythmFields from './RhythmFields.svelte'

  const { sorcerer }: { sorcerer: FireSorcerer } = $props()

  const form = new Form(
    () => {
      const { firstReturnsAt, moonPhase, moon } = sorcerer
      return { firstReturnsAt, moonPhase, moon }
    },
    () => ['rhythm', 'characters', sorcerer.id],
  )
  const { fields: chosen } = new Form(
    () => ({ since: 'always' as 'always' | 'now' }),
    () => ['rhythm since', 'characters', sorcerer.id],
  )

  const command = $derived({
    type: 'secret-fire.amend-rhythm',
    sorcerer: sorcerer.id,
    since: chosen.since,
    ...form.changes,
  } as const)
  const preview = livePreview(() => (form.changed ? command : null))
</script>

<Dialog
  title="When {possessive(sorcerer.name)} Fire returns"
  submit="Amend"
  onsubmit={() => !form.changed || send(command)}
>
  <div class="fields">
    <RhythmFields
      bind:firstReturnsAt={form.fields.firstReturnsAt}
      bind:moonPhase={form.fields.moonPhase}
      bind:moon={form.fields.moon}
    />
  </div>
  <Choice label="Since when" {...named({ always: 'It always was', now: 'From now on' })} bind:value={chosen.since} />
  <Changes changes={preview.value?.result.changes} problem={preview.error} />
</Dialog>
