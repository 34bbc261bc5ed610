<script lang="ts">
  import type { Visibility } from '../../../core/words'
  import Secrecy from '../../gm/desk/Secrecy.svelte'
  import Dialog from '../../gm/dialogs/Dialog.svelte'
  import { send, host } from '../../gm/host.svelte'
  import NumberField from '../../widgets/NumberField.svelte'
  import SelectField from '../../widgets/SelectField.svelte'
  import TextField from '../../widgets/TextField.svelte'

  /** A spell that was standing before anyone came: an old ward, a statue in the hall. */
  const spell = $state({ name: '', on: '', power: 50, skill: 15, circle: 1, effect: '' })
  let visibility = $state<Visibility>('gm')
  let character = $state('')
  const { characters } = $derived(host.campaign)
</script>

<Dialog
  title="A standing spell"
  place="side"
  submit="Place it"
  onsubmit={() => send({ type: 'amber.place', ...spell, character: character || undefined, visibility })}
>
  <div class="fields">
    <TextField label="Name" required span="all" bind:value={spell.name} />
    <SelectField
      label="It lies on"
      field="character"
      span="all"
      options={['', ...characters.map(({ id }) => id)]}
      name={(id) => host.characters.get(id)?.name ?? 'Something or someone else'}
      bind:value={character}
    />
    {#if !character}
      <TextField label="What or whom" field="on" placeholder="the north door" span="all" bind:value={spell.on} />
    {/if}
    <NumberField label="Power" bind:value={spell.power} />
    <NumberField label="Sorcery + Psyche" field="skill" bind:value={spell.skill} />
    <NumberField label="Circle" min={1} bind:value={spell.circle} />
    <Secrecy bind:visibility hidden={false} />
    {#if visibility === 'effect'}
      <TextField label="The effect, as players see it" field="effect" required span="all" bind:value={spell.effect} />
    {/if}
  </div>
  <p class="muted small">
    Shattering must exceed its Power. Unraveling must reach its caster’s Sorcery + Psyche. Players are never told what
    it lies on.
  </p>
</Dialog>
