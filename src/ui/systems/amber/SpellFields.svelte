<script lang="ts">
  import { capital } from '../../../core/words'
  import { ATTRIBUTES, KINDS, LASTINGS, type Spell } from '../../../systems/amber/words'
  import SelectField from '../../widgets/SelectField.svelte'

  /** What a spell does, inside a grid of fields. */
  let { spell = $bindable() }: { spell: Spell } = $props()
</script>

<SelectField label="Kind" options={KINDS} bind:value={spell.kind} />
{#if spell.kind === 'direct'}
  <SelectField
    label="Must overcome"
    options={ATTRIBUTES}
    name={(attribute) => (attribute === 'psyche' ? 'Psyche' : `${capital(attribute)} too`)}
    bind:value={spell.attacks}
  />
{/if}
{#if spell.kind !== 'shield'}<SelectField label="Lasting" options={LASTINGS} bind:value={spell.lasting} />{/if}
