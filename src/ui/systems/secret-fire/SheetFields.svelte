<script lang="ts">
  import type { SheetForm } from '../../../systems/secret-fire/sheet'
  import { ARMORS } from '../../../systems/secret-fire/words'
  import { openLater } from '../../gm/dialogs/overlays.svelte'
  import { boundsIn } from '../../gm/input/bounds'
  import { selection } from '../../gm/selection.svelte'
  import Check from '../../widgets/Check.svelte'
  import LinesField from '../../widgets/LinesField.svelte'
  import NumberField from '../../widgets/NumberField.svelte'
  import SelectField from '../../widgets/SelectField.svelte'
  import TextField from '../../widgets/TextField.svelte'
  import { board, nameIn } from './board'
  import type { FireSorcerer } from './draft.svelte'
  import RhythmFields from './RhythmFields.svelte'

  let { sheet = $bindable(), adding, brief }: { sheet: SheetForm; adding: boolean; brief: boolean } = $props()

  const { paths } = $derived(board())

  function pathWords(path: string): string {
    const favored = paths.find(({ id }) => id === path)?.domains.map((id) => nameIn('domains', id)) ?? []
    return `${nameIn('paths', path)}: ${favored.join(', ') || 'no Domain'}`
  }

  /** A Mark that came with a pasted sorcerer keeps its cause and its secrecy. */
  function bear(texts: string[]): void {
    sheet.marks = texts.map(
      (text) => sheet.marks.find((mark) => mark.text === text) ?? { text, cause: '', visibility: 'public' },
    )
  }

  const bounds = boundsIn('secret-fire')
</script>

<SelectField label="Path" span={2} options={paths.map(({ id }) => id)} name={pathWords} bind:value={sheet.path} />
<NumberField label="Sorcerer rank" {...bounds('rank')} bind:value={sheet.rank} />
<NumberField label="Apprentice rank" {...bounds('apprenticeRank')} bind:value={sheet.apprenticeRank} />
<NumberField label="Mind" bind:value={sheet.mind} />
<SelectField label="Armor" options={ARMORS} bind:value={sheet.armor} />
<TextField label="Their apprentice" field="apprentice" placeholder="None" bind:value={sheet.apprentice} />
{#if adding}
  <RhythmFields bind:firstReturnsAt={sheet.firstReturnsAt} bind:moonPhase={sheet.moonPhase} bind:moon={sheet.moon} />
{/if}
{#if !brief}
  <NumberField label="Spent on cantrips" {...bounds('spent.cantrip')} bind:value={sheet.spent.cantrip} />
  <NumberField label="Spent on Firsts" {...bounds('spent.first')} bind:value={sheet.spent.first} />
  <NumberField label="Owed to the moon" {...bounds('spent.moon')} bind:value={sheet.spent.moon} />
  <NumberField label="Lost for good" {...bounds('lost')} bind:value={sheet.lost} />
  <NumberField label="Added to the pool" field="bonus" bind:value={sheet.bonus} />
{/if}
<div class="wide"><Check label="Resistance to Sorcery boon" bind:checked={sheet.boon} /></div>
{#if adding && !brief}
  <LinesField
    label="Marks already borne, one to a line"
    span={4}
    bind:lines={() => sheet.marks.map(({ text }) => text), bear}
  />
{:else if !adding}
  {const sorcerer = $derived(selection.sorcerer as FireSorcerer)}
  <button type="button" class="wide" onclick={() => openLater(import('./Rhythm.svelte'), { sorcerer })}>
    <span class="clip">Returns at {sorcerer.firstReturnsAt}; {sorcerer.moonPhase.replace('-', ' ')} phase…</span>
  </button>
{/if}

<style>
  .wide {
    grid-column: span 2;
  }
</style>
