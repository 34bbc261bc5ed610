<script lang="ts">
  import { capital, phaseName, PHASES } from '../../../core/words'
  import type { SheetForm } from '../../../systems/secret-fire/sheet'
  import { HOURS } from '../../../systems/secret-fire/words'
  import { among } from '../../widgets/options'
  import SelectField from '../../widgets/SelectField.svelte'
  import { board } from './board'

  let {
    firstReturnsAt = $bindable(),
    moonPhase = $bindable(),
    moon = $bindable(),
  }: Pick<SheetForm, 'firstReturnsAt' | 'moonPhase' | 'moon'> = $props()

  const { moons } = $derived(board())
</script>

<SelectField label="Firsts return at" options={HOURS} bind:value={firstReturnsAt} />
<SelectField label="Bound phase" options={PHASES} name={(phase) => capital(phaseName(phase))} bind:value={moonPhase} />
{#if moons.length > 1}
  <SelectField
    label="Bound to"
    {...among(moons)}
    bind:value={() => (moons.find(({ id }) => id === moon) ?? moons[0])?.id ?? '', (id) => (moon = id)}
  />
{/if}
