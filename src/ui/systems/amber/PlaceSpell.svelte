<script lang="ts">
  import type { Visibility } from '../../../core/words'
  import Secrecy from '../../gm/desk/Secrecy.svelte'
  import Dialog from '../../gm/dialogs/Dialog.svelte'
  import { host, send } from '../../gm/host.svelte'
  import { Form } from '../../gm/input/form.svelte'
  import NumberField from '../../widgets/NumberField.svelte'
  import { among } from '../../widgets/options'
  import SelectField from '../../widgets/SelectField.svelte'
  import TextField from '../../widgets/TextField.svelte'

  const { fields } = new Form(
    () => ({
      /** A spell that was standing before anyone came: an old ward, a statue in the hall. */
      spell: { name: '', on: '', power: 50, skill: 15, circle: 1, effect: '' },
      visibility: 'gm' as Visibility,
      character: '',
    }),
    () => ['place spell'],
  )
</script>

<Dialog
  title="A standing spell"
  place="side"
  submit="Place it"
  onsubmit={() =>
    send({
      type: 'amber.place',
      ...fields.spell,
      character: fields.character || undefined,
      visibility: fields.visibility,
    })}
>
  <div class="fields">
    <TextField label="Name" required span="all" bind:value={fields.spell.name} />
    <SelectField
      label="It lies on"
      field="character"
      span="all"
      {...among(host.campaign.characters, 'Something or someone else')}
      bind:value={fields.character}
    />
    {#if !fields.character}
      <TextField label="What or whom" field="on" placeholder="the north door" span="all" bind:value={fields.spell.on} />
    {/if}
    <NumberField label="Power" bind:value={fields.spell.power} />
    <NumberField label="Sorcery + Psyche" field="skill" bind:value={fields.spell.skill} />
    <NumberField label="Circle" min={1} bind:value={fields.spell.circle} />
    <Secrecy bind:visibility={fields.visibility} hidden={false} />
    {#if fields.visibility === 'effect'}
      <TextField
        label="The effect, as players see it"
        field="effect"
        required
        span="all"
        bind:value={fields.spell.effect}
      />
    {/if}
  </div>
  <p class="muted small">
    Shattering must exceed its Power. Unraveling must reach its caster’s Sorcery + Psyche. Players are never told what
    it lies on.
  </p>
</Dialog>
