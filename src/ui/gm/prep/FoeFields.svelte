<script lang="ts">
  import type { Foe } from '../../../core/prep/prep'
  import { LIMITS } from '../../../core/words'
  import NumberField from '../../widgets/NumberField.svelte'
  import { either } from '../../widgets/options'
  import SelectField from '../../widgets/SelectField.svelte'
  import TextField from '../../widgets/TextField.svelte'
  import StatFields from '../stats/StatFields.svelte'

  let { foe = $bindable() }: { foe: Foe } = $props()
</script>

<TextField label="Name" required span={2} bind:value={foe.name} />
<NumberField label="In the mob" field="count" min={1} max={LIMITS.mob} bind:value={foe.count} />
<TextField
  label="Health"
  placeholder="6, or 2d8"
  bind:value={() => String(foe.health ?? ''), (typed) => (foe.health = typed || null)}
/>
<TextField
  label="Initiative"
  placeholder="9, or 2d6"
  bind:value={() => String(foe.initiative ?? ''), (typed) => (foe.initiative = typed || null)}
/>
<TextField label="Side" bind:value={foe.side} />
<SelectField label="To the players" {...either('Known', 'Hidden')} bind:value={foe.hidden} />
<TextField label="Known as" field="knownAs" span={2} placeholder="Their own name" bind:value={foe.knownAs} />
<StatFields bind:stats={foe.stats} />
