<script lang="ts">
  import type { ListedFoe } from '../../../core/prep/prep'
  import SelectField from '../../widgets/SelectField.svelte'
  import TextField from '../../widgets/TextField.svelte'
  import { matching } from '../../matching'

  /** Of many saved foes, the list holds those that are typed for, and typing chooses the best of them. */
  let { foes, id = $bindable() }: { foes: ListedFoe[]; id: string } = $props()

  const MOST_LISTED = 30

  let typed = $state('')
  const found = $derived(matching(foes, typed, ({ name }) => [name, '']).slice(0, MOST_LISTED))
  const nameOf = (key: string): string => foes.find((foe) => foe.id === key)?.name ?? ''

  function find(words = ''): void {
    typed = words
    if (words) id = found[0]?.id ?? id
  }
</script>

{#if foes.length > MOST_LISTED}<TextField label="Find a foe" span={2} bind:value={() => typed, find} />{/if}
<SelectField
  label="Saved foe"
  span={2}
  options={[...new Set([id, ...found.map((foe) => foe.id)])]}
  name={nameOf}
  bind:value={id}
/>
