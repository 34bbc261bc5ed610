<script lang="ts">
  import type { NewClock } from '../../../core/progress/clock'
  import { LIMITS, VISIBILITY_NAMES } from '../../../core/words'
  import NumberField from '../../widgets/NumberField.svelte'
  import { named } from '../../widgets/options'
  import SelectField from '../../widgets/SelectField.svelte'
  import TextField from '../../widgets/TextField.svelte'

  let { clock = $bindable() }: { clock: Omit<NewClock, 'filled'> } = $props()
</script>

<TextField
  label="Progress clock"
  field="name"
  required
  span={2}
  placeholder="The guards arrive"
  bind:value={clock.name}
/>
<NumberField label="Segments" min={1} max={LIMITS.segments} bind:value={clock.segments} />
<NumberField label="Fills a round" field="perRound" min={0} max={LIMITS.segments} bind:value={clock.perRound} />
<SelectField label="Players see" {...named(VISIBILITY_NAMES, ['gm', 'public'])} bind:value={clock.visibility} />
