<script lang="ts">
  import { numeral } from '../../../core/words'
  import SelectField from '../../widgets/SelectField.svelte'
  import type { AmberSorcerer } from './draft.svelte'

  /** A sorcerer's sources, each with its Power. `usual` names what is drawn on when none is chosen. */
  interface Props {
    label: string
    sources: AmberSorcerer['sources']
    usual: string
    value: string | undefined
  }
  let { label, sources, usual, value = $bindable() }: Props = $props()

  function nameOf(option: string): string {
    const source = sources.find(({ name }) => name === option)
    return source ? `${option} ${numeral(source.power)}` : option
  }
</script>

<SelectField
  {label}
  options={[...new Set([usual, ...sources.map(({ name }) => name)])]}
  name={nameOf}
  bind:value={() => value ?? usual, (chosen) => (value = chosen === usual ? undefined : chosen)}
/>
