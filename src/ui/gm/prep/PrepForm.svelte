<script lang="ts">
  import type { ListedFoe, Prepared } from '../../../core/prep/prep'
  import { count, LIMITS } from '../../../core/words'
  import Field from '../../widgets/Field.svelte'
  import { send } from '../host.svelte'
  import { Form } from '../input/form.svelte'
  import EncounterForm from './EncounterForm.svelte'
  import FoeFields from './FoeFields.svelte'
  import { blankItem, draftKeyOf, fieldsOf } from './items'
  import Workings from './Workings.svelte'

  /** One foe or encounter. With nothing `saved`, a new one of this `kind`. */
  const { kind, saved, foes }: { kind: Prepared['kind']; saved: Prepared | undefined; foes: ListedFoe[] } = $props()

  const form = new Form(
    () => (saved ? fieldsOf(saved) : blankItem(kind)),
    () => draftKeyOf(saved?.id ?? kind),
  )
  const { fields } = form

  export const isChanged = (): boolean => form.changed

  /** Returns its id, unless it was refused. */
  export async function save(): Promise<string | undefined> {
    const id = saved?.id
    const done = await (fields.kind === 'foe'
      ? send({ type: 'prep.foe', id, ...fields.item })
      : send({ type: 'prep.encounter', id, ...fields.item }))
    if (done) form.sent()
    return done?.result.id
  }
</script>

{#if fields.kind === 'encounter'}
  <EncounterForm bind:encounter={fields.item} {foes} />
{:else}
  <div class="fields">
    <FoeFields bind:foe={fields.item} />
    <Field label="Your notes" field="notes" span="all">
      <textarea rows="3" dir="auto" maxlength={LIMITS.text} bind:value={fields.item.notes}></textarea>
    </Field>
  </div>
  <p class="muted small">
    {fields.item.system
      ? 'Each copy has the sheet that this foe was saved with.'
      : 'To prepare one sorcerer, choose New sorcerer in an encounter. For copies of one, choose Save as a foe on their sheet.'}
  </p>
  <Workings bind:workings={fields.item.workings} />
{/if}
{#if fields.item.casts.length > 0}
  <p class="muted small">It also plays {count(fields.item.casts.length, 'prepared cast')}.</p>
{/if}
