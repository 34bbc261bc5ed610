<script lang="ts">
  import type { Amount } from '../../../core/dice/amount'

  /** The wound that a hit does to someone whose health is counted. */
  let { damage = $bindable(), onkeydown }: { damage: Amount | undefined; onkeydown?: (event: KeyboardEvent) => void } =
    $props()
</script>

<input
  aria-label="Damage"
  data-field="damage"
  placeholder="Damage"
  title="A number or dice. A graze, or a partial hold, does half"
  autocomplete="off"
  {onkeydown}
  maxlength="100"
  bind:value={() => damage ?? '', (typed) => (damage = String(typed).trim() ? typed : undefined)}
/>

<style>
  input {
    flex: none;
    width: 5.2rem;
    min-height: 0;
    align-self: stretch;
    padding-inline: 0.4em;
  }
</style>
