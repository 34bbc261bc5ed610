<script lang="ts">
  import type { Encounter, ListedFoe } from '../../../core/prep/prep'
  import { LIMITS, VISIBILITY_NAMES } from '../../../core/words'
  import Field from '../../widgets/Field.svelte'
  import NumberField from '../../widgets/NumberField.svelte'
  import { either, named } from '../../widgets/options'
  import Rows from '../../widgets/Rows.svelte'
  import SelectField from '../../widgets/SelectField.svelte'
  import TextField from '../../widgets/TextField.svelte'
  import { overlays } from '../dialogs/overlays.svelte'
  import ClockFields from '../fight/ClockFields.svelte'
  import { host } from '../host.svelte'
  import { addSorcerer } from '../people/open'
  import FoeFields from './FoeFields.svelte'
  import FoePicker from './FoePicker.svelte'
  import { blankFoe } from './items'
  import Workings from './Workings.svelte'

  let { encounter = $bindable(), foes }: { encounter: Encounter; foes: ListedFoe[] } = $props()

  const npcs = $derived(
    host.campaign.characters.filter(({ role, presence }) => role === 'npc' && presence !== 'mentioned'),
  )
  const newClock = (): Encounter['clocks'][number] => ({
    name: '',
    segments: 4,
    filled: 0,
    perRound: 0,
    visibility: 'gm',
  })
  const newNote = (): Encounter['notes'][number] => ({ text: '', visibility: 'gm' })

  /** The sheet lies on the desk, so Prep makes way, and keeps its draft. */
  function prepareSorcerer(): void {
    overlays.at('center')?.close()
    addSorcerer({ role: 'npc', benched: true })
  }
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
<Rows title="Foes" one="a foe" bind:items={encounter.foes} blank={() => ({ ...blankFoe(), copies: 1 })}>
  {#snippet tools()}
    {#if foes[0]}
      {const first = $derived(foes[0].id)}
      <button type="button" class="slim small" onclick={() => encounter.foes.push({ foe: first, copies: 1 })}>
        A saved foe
      </button>
    {/if}
  {/snippet}
  {#snippet children(foe)}
    {#if 'foe' in foe}
      <FoePicker {foes} bind:id={foe.foe} />
    {:else}
      <FoeFields bind:foe={() => foe, () => {}} />
    {/if}
    <NumberField label="Copies" min={1} max={100} bind:value={foe.copies} />
  {/snippet}
</Rows>
<Rows
  title="Already in the story"
  one="a character"
  bind:items={encounter.characters}
  blank={npcs[0] && (() => ({ character: npcs.at(-1)?.id ?? '', initiative: null, reveal: false }))}
>
  {#snippet tools()}
    <button type="button" class="slim small" onclick={prepareSorcerer}>New sorcerer</button>
  {/snippet}
  {#snippet children(called)}
    <SelectField
      label="Character"
      span={2}
      options={[...new Set([...npcs.map(({ id }) => id), called.character])]}
      name={(id) => host.characters.get(id)?.name ?? 'Removed'}
      bind:value={called.character}
    />
    <TextField
      label="Initiative"
      placeholder="9, or 2d6"
      bind:value={() => String(called.initiative ?? ''), (typed) => (called.initiative = typed || null)}
    />
    <SelectField label="To the players" {...either('As they are', 'Revealed')} bind:value={called.reveal} />
  {/snippet}
</Rows>
<Rows title="Progress clocks" one="a progress clock" bind:items={encounter.clocks} blank={newClock}>
  {#snippet children(clock)}<ClockFields bind:clock={() => clock, () => {}} />{/snippet}
</Rows>
<Rows title="Scene notes" one="a note" bind:items={encounter.notes} blank={newNote}>
  {#snippet children(note)}
    <Field label="Note" span={4}>
      <textarea rows="2" dir="auto" required maxlength={LIMITS.text} bind:value={note.text}></textarea>
    </Field>
    <SelectField label="Players see" {...named(VISIBILITY_NAMES, ['gm', 'public'])} bind:value={note.visibility} />
  {/snippet}
</Rows>
<Workings bind:workings={encounter.workings} anyones />
