<script lang="ts">
  import { numeral } from '../../../core/words'
  import type { SheetForm } from '../../../systems/spelljammer/sheet'
  import SumLine from '../../gm/desk/SumLine.svelte'
  import { boundsIn } from '../../gm/input/bounds'
  import { selection } from '../../gm/selection.svelte'
  import Check from '../../widgets/Check.svelte'
  import NumberField from '../../widgets/NumberField.svelte'
  import { SYSTEM, type Mage } from './draft.svelte'

  let { sheet = $bindable(), adding, brief }: { sheet: SheetForm; adding: boolean; brief: boolean } = $props()

  const saved = $derived(!adding && selection.sorcerer?.system === SYSTEM ? (selection.sorcerer as Mage) : null)

  const bounds = boundsIn('spelljammer')
</script>

<NumberField label="MA" {...bounds('ma')} bind:value={sheet.ma} />
<NumberField label="INT" {...bounds('int')} bind:value={sheet.int} />
<NumberField label="Sorcery rank" {...bounds('rank')} bind:value={sheet.rank} />
<NumberField label="Spell points when full" {...bounds('spellPoints')} bind:value={sheet.spellPoints} />
{#if !brief}
  <NumberField label="Spell points spent" {...bounds('pointsSpent')} bind:value={sheet.pointsSpent} />
  <NumberField label="Spell Pool spent" {...bounds('poolSpent')} bind:value={sheet.poolSpent} />
  <NumberField label="Added to the Pool" field="poolBonus" bind:value={sheet.poolBonus} />
{/if}
<Check label="Single class" bind:checked={sheet.singleClass} />
<div class="stack snug muted small across">
  {#if saved}
    <p>Skill {numeral(saved.skill.total)}: d100<SumLine sum={saved.skill} system={SYSTEM} follows /></p>
    <p>Spell Pool {saved.spellPool.max} = <SumLine sum={saved.poolSize} system={SYSTEM} /></p>
  {:else}
    <p>The skill and the Spell Pool follow from these. Spells are written in on the desk, as they come up.</p>
  {/if}
</div>
