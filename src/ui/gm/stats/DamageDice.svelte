<script lang="ts">
  import { onEnter } from '../input/hotkeys'

  /** The real dice of an attack's damage. They are typed before the attack's own, and count only for a hit. */
  let { value = $bindable(), ondone }: { value: string; ondone: () => void } = $props()
</script>

<input
  aria-label="Damage rolled by hand"
  data-field="damageDice"
  title="Left empty, Cresset rolls"
  placeholder="Damage"
  autocomplete="off"
  bind:value
  onkeydown={onEnter(ondone)}
/>

<style>
  input {
    flex: none;
    width: 5.2rem;
    min-height: max(24px, 1.75rem);
  }
</style>
