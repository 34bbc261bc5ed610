<script lang="ts">
  import { capital, phaseName, PHASES, type Phase } from '../../../core/words'
  import SelectField from '../../widgets/SelectField.svelte'

  let {
    firstReturnsAt = $bindable(),
    moonPhase = $bindable(),
  }: { firstReturnsAt: 'noon' | 'midnight'; moonPhase: Phase } = $props()
</script>

<SelectField label="Firsts return at" options={['noon', 'midnight'] as const} bind:value={firstReturnsAt} />
<SelectField label="Bound phase" options={PHASES} name={(phase) => capital(phaseName(phase))} bind:value={moonPhase} />
