<script lang="ts">
  import Plus from '~icons/lucide/plus'
  import X from '~icons/lucide/x'
  import { capital } from '../../../core/words'
  import type { SheetForm } from '../../../systems/amber/sheet'
  import { ATTRIBUTES, GREAT_POWERS } from '../../../systems/amber/words'
  import { boundsIn } from '../../gm/input/bounds'
  import LinesField from '../../widgets/LinesField.svelte'
  import NumberField from '../../widgets/NumberField.svelte'
  import TextField from '../../widgets/TextField.svelte'

  let { sheet = $bindable(), brief }: { sheet: SheetForm; adding: boolean; brief: boolean } = $props()

  const bounds = boundsIn('amber')
</script>

{#each ATTRIBUTES as attribute (attribute)}
  <NumberField label={capital(attribute)} {...bounds(attribute)} bind:value={sheet[attribute]} />
{/each}
<TextField label="Armor" placeholder="None" bind:value={sheet.armor} />
<p class="muted small">Human&nbsp;−25, Chaos&nbsp;−10, Amber&nbsp;0</p>
<div class="fields across">
  <NumberField label="Sorcery" {...bounds('sorcery')} bind:value={sheet.sorcery} />
  {#each GREAT_POWERS as { key, name, cost } (key)}
    <div class="power">
      <label class="row muted small">
        <input type="checkbox" bind:checked={() => sheet[key] > 0, (has) => (sheet[key] = has ? cost : 0)} />{name}
      </label>
      <input type="number" aria-label="Points in {name}" required {...bounds(key)} bind:value={sheet[key]} />
    </div>
  {/each}
  {#if !brief}
    <NumberField label="Draining spells cast" {...bounds('drained')} bind:value={sheet.drained} />
  {/if}
  <button
    type="button"
    data-repeats
    onclick={() => sheet.constructs.push({ id: crypto.randomUUID(), name: '', points: 20 })}
  >
    <Plus />Construct
  </button>
</div>
{#each sheet.constructs as construct, index (construct.id ?? index)}
  <div class="construct">
    <TextField label="Construct" field="constructs constructs.name" required bind:value={construct.name} />
    <NumberField label="Points" {...bounds('constructs.points')} bind:value={construct.points} />
    <button
      type="button"
      aria-label="Remove {construct.name || 'the construct'}"
      onclick={() => sheet.constructs.splice(index, 1)}
    >
      <X />
    </button>
  </div>
{/each}
<LinesField label="Spells they have broken, one to a line" span={3} bind:lines={sheet.known} />

<style>
  .power {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: 1px;
  }
  .power label {
    gap: 0.35em;
    min-height: 24px;
    cursor: pointer;
  }
  .construct {
    display: grid;
    grid-column: span 3;
    grid-template-columns: 2fr 1fr auto;
    align-items: end;
    gap: 0.4rem;
  }
</style>
