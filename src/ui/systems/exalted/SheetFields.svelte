<script lang="ts">
  import { capital } from '../../../core/words'
  import type { SheetForm } from '../../../systems/exalted/form'
  import { ARTS, CIRCLES_OF } from '../../../systems/exalted/words'
  import Check from '../../widgets/Check.svelte'
  import NumberField from '../../widgets/NumberField.svelte'
  import SelectField from '../../widgets/SelectField.svelte'

  let { sheet = $bindable(), adding }: { sheet: SheetForm; adding: boolean } = $props()

  const full = $derived(adding ? 'Full' : undefined)
</script>

<div class="traits">
  <NumberField label="Essence" min={1} max={10} bind:value={sheet.essence} />
  <NumberField label="Willpower" min={1} max={10} bind:value={sheet.willpower} />
  <NumberField label="Personal motes" field="personal" min={0} max={999} bind:value={sheet.personal} />
  <NumberField label="Peripheral motes" field="peripheral" min={0} max={999} bind:value={sheet.peripheral} />
  {#each ARTS as art (art)}
    <SelectField
      label={capital(art)}
      options={[0, 1, 2, 3]}
      name={(circles) => capital(CIRCLES_OF[art][circles - 1] ?? 'none')}
      bind:value={sheet[art]}
    />
  {/each}
  <NumberField label="Wits" min={1} max={20} bind:value={sheet.wits} />
  <NumberField label="Intelligence" min={1} max={20} bind:value={sheet.intelligence} />
  <NumberField label="Occult" min={0} max={20} bind:value={sheet.occult} />
  <NumberField label="Lore" min={0} max={20} bind:value={sheet.lore} />
  <NumberField label="Awareness" min={0} max={20} bind:value={sheet.awareness} />
  <Check label="No Moon" bind:checked={sheet.noMoon} />
  <NumberField label="Willpower now" placeholder={full} bind:value={sheet.willpowerNow} />
  <NumberField label="Personal now" placeholder={full} bind:value={sheet.personalNow} />
  <NumberField label="Peripheral now" placeholder={full} bind:value={sheet.peripheralNow} />
  <p class="muted small">Spells are written at the desk, as they come up.</p>
</div>

<style>
  .traits {
    display: grid;
    grid-column: 1 / -1;
    grid-template-columns: repeat(6, minmax(0, 1fr));
    align-items: end;
    gap: 0.3rem 0.7rem;
  }
  p {
    grid-column: span 3;
    line-height: var(--control);
  }
</style>
