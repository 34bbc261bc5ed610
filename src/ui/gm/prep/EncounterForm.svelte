<script lang="ts">
  import type { Encounter, ListedFoe } from '../../../core/prep/prep'
  import { LIMITS, VISIBILITY_NAMES } from '../../../core/words'
  import Field from '../../widgets/Field.svelte'
  import NumberField from '../../widgets/NumberField.svelte'
  import SelectField from '../../widgets/SelectField.svelte'
  import TextField from '../../widgets/TextField.svelte'
  import ClockFields from '../fight/ClockFields.svelte'
  import FoeFields from './FoeFields.svelte'
  import FoePicker from './FoePicker.svelte'
  import { blankFoe } from './items'
  import List from './List.svelte'
  import Workings from './Workings.svelte'

  type Part<Key extends keyof Encounter> = Encounter[Key] extends (infer Item)[] ? Item : never

  let { encounter = $bindable(), foes }: { encounter: Encounter; foes: ListedFoe[] } = $props()

  const newClock = (): Part<'clocks'> => ({ name: '', segments: 4, filled: 0, perRound: 0, visibility: 'gm' })
  const newNote = (): Part<'notes'> => ({ text: '', visibility: 'gm' })
</script>

<div class="fields">
  <TextField label="Encounter" field="name" required span={2} bind:value={encounter.name} />
  <TextField
    label="Names the scene"
    field="scene"
    span={2}
    placeholder="Leave it as it is"
    bind:value={encounter.scene}
  />
</div>
<List title="Foes" one="Foe" bind:items={encounter.foes} blank={() => ({ ...blankFoe(), copies: 1 })}>
  {#snippet tools()}
    {#if foes[0]}
      {const first = $derived(foes[0].id)}
      <button type="button" class="slim small" onclick={() => encounter.foes.push({ foe: first, copies: 1 })}>
        A saved foe
      </button>
    {/if}
  {/snippet}
  {#snippet row(index)}
    {const foe = $derived(encounter.foes[index] as Part<'foes'>)}
    {#if 'foe' in foe}
      <FoePicker {foes} bind:id={foe.foe} />
    {:else}
      <FoeFields bind:foe={() => foe, () => {}} />
    {/if}
    <NumberField label="Copies" min={1} max={100} bind:value={foe.copies} />
  {/snippet}
</List>
<List title="Clocks" one="Clock" bind:items={encounter.clocks} blank={newClock}>
  {#snippet row(index)}<ClockFields bind:clock={() => encounter.clocks[index] as Part<'clocks'>, () => {}} />{/snippet}
</List>
<List title="Scene notes" one="Note" bind:items={encounter.notes} blank={newNote}>
  {#snippet row(index)}
    {const note = $derived(encounter.notes[index] as Part<'notes'>)}
    <Field label="Note" span={4}>
      <textarea rows="2" dir="auto" required maxlength={LIMITS.text} bind:value={note.text}></textarea>
    </Field>
    <SelectField
      label="Players see"
      options={['gm', 'public'] as const}
      name={(kind) => VISIBILITY_NAMES[kind]}
      bind:value={note.visibility}
    />
  {/snippet}
</List>
<Workings bind:workings={encounter.workings} anyones />
