<script lang="ts">
  import { capital } from '../../../core/words'
  import type { SheetForm } from '../../../systems/exalted/form'
  import { ARTS, CIRCLES_OF } from '../../../systems/exalted/words'
  import { boundsIn } from '../../gm/input/bounds'
  import Check from '../../widgets/Check.svelte'
  import NumberField from '../../widgets/NumberField.svelte'
  import SelectField from '../../widgets/SelectField.svelte'

  let { sheet = $bindable(), adding, brief }: { sheet: SheetForm; adding: boolean; brief: boolean } = $props()

  const full = $derived(adding ? 'Full' : undefined)

  const bounds = boundsIn('exalted')
</script>

<div class="traits">
  <NumberField label="Essence" {...bounds('essence')} bind:value={sheet.essence} />
  <NumberField label="Willpower" {...bounds('willpower')} bind:value={sheet.willpower} />
  <NumberField label="Personal motes" {...bounds('personal')} bind:value={sheet.personal} />
  <NumberField label="Peripheral motes" {...bounds('peripheral')} bind:value={sheet.peripheral} />
  {#each ARTS as art (art)}
    <SelectField
      label={capital(art)}
      options={[0, 1, 2, 3]}
      name={(circles) => capital(CIRCLES_OF[art][circles - 1] ?? 'none')}
      bind:value={sheet[art]}
    />
  {/each}
  {#each ['wits', 'intelligence', 'occult', 'lore', 'awareness'] as const as trait (trait)}
    <NumberField label={capital(trait)} {...bounds(trait)} bind:value={sheet[trait]} />
  {/each}
  <Check label="No Moon" bind:checked={sheet.noMoon} />
  {#if !brief}
    <NumberField label="Willpower now" placeholder={full} bind:value={sheet.willpowerNow} />
    <NumberField label="Personal now" placeholder={full} bind:value={sheet.personalNow} />
    <NumberField label="Peripheral now" placeholder={full} bind:value={sheet.peripheralNow} />
  {/if}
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
