<script lang="ts">
  import type { SheetForm } from '../../../systems/secret-fire/sheet'
  import { ARMORS } from '../../../systems/secret-fire/words'
  import { openLater } from '../../gm/dialogs/overlays.svelte'
  import { selection } from '../../gm/selection.svelte'
  import Check from '../../widgets/Check.svelte'
  import Field from '../../widgets/Field.svelte'
  import NumberField from '../../widgets/NumberField.svelte'
  import SelectField from '../../widgets/SelectField.svelte'
  import TextField from '../../widgets/TextField.svelte'
  import { board, nameIn } from './board'
  import type { FireSorcerer } from './draft.svelte'
  import RhythmFields from './RhythmFields.svelte'

  let { sheet = $bindable(), adding }: { sheet: SheetForm; adding: boolean } = $props()

  const { paths } = $derived(board())

  function pathWords(path: string): string {
    const favored = paths.find(({ id }) => id === path)?.domains.map((id) => nameIn('domains', id)) ?? []
    return `${nameIn('paths', path)}: ${favored.join(', ') || 'no Domain'}`
  }

  /** A Mark that came with a pasted sorcerer keeps its cause and its secrecy. */
  function bear(typed: string): void {
    const texts = typed.split('\n').flatMap((line) => line.trim() || [])
    sheet.marks = texts.map(
      (text) => sheet.marks.find((mark) => mark.text === text) ?? { text, cause: '', visibility: 'public' },
    )
  }
</script>

<SelectField label="Path" span={2} options={paths.map(({ id }) => id)} name={pathWords} bind:value={sheet.path} />
<NumberField label="Sorcerer rank" field="rank" min={0} max={50} bind:value={sheet.rank} />
<NumberField label="Apprentice rank" min={1} max={50} bind:value={sheet.apprenticeRank} />
<NumberField label="Mind" bind:value={sheet.mind} />
<SelectField label="Armor" options={ARMORS} bind:value={sheet.armor} />
<TextField label="Their apprentice" field="apprentice" placeholder="None" bind:value={sheet.apprentice} />
{#if adding}
  <RhythmFields bind:firstReturnsAt={sheet.firstReturnsAt} bind:moonPhase={sheet.moonPhase} bind:moon={sheet.moon} />
{/if}
<NumberField label="Spent on cantrips" field="cantrip" min={0} bind:value={sheet.spent.cantrip} />
<NumberField label="Spent on Firsts" field="first" min={0} bind:value={sheet.spent.first} />
<NumberField label="Owed to the moon" field="moon" min={0} bind:value={sheet.spent.moon} />
<NumberField label="Lost for good" field="lost" min={0} bind:value={sheet.lost} />
<NumberField label="Added to the pool" field="bonus" bind:value={sheet.bonus} />
<div class="wide"><Check label="Resistance to Sorcery boon" bind:checked={sheet.boon} /></div>
{#if adding}
  <Field label="Marks already borne, one to a line" span={4}>
    <textarea
      rows="1"
      value={sheet.marks.map(({ text }) => text).join('\n')}
      onchange={(event) => bear(event.currentTarget.value)}></textarea>
  </Field>
{:else}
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
