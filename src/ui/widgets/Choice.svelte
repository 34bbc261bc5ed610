<script lang="ts" generics="Value">
  import { capital } from '../../core/words'

  /** One of a few, all in sight. */
  interface Props {
    label: string
    value: Value
    options: readonly Value[]
    name?: (option: Value) => string
  }
  let { label, value = $bindable(), options, name = (option) => capital(String(option)) }: Props = $props()
</script>

<div class="row wrap" role="group" aria-label={label}>
  {#each options as option (option)}
    <button type="button" aria-pressed={option === value} onclick={() => (value = option)}>{name(option)}</button>
  {/each}
</div>

<style>
  div {
    gap: 0.3rem;
  }
</style>
