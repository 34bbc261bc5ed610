<script lang="ts">
  import {
    COMPONENT_NAMES,
    COMPONENTS,
    LEVEL_NAMES,
    LEVELS,
    USE_NAMES,
    type Level,
    type Use,
  } from '../../../systems/spelljammer/words'
  import Dialog from '../../gm/dialogs/Dialog.svelte'
  import Check from '../../widgets/Check.svelte'
  import NumberField from '../../widgets/NumberField.svelte'
  import SelectField from '../../widgets/SelectField.svelte'
  import { drafts } from './draft.svelte'

  /** Once a cast is `paid` for, only its Sorcery levels can still be changed. */
  const { uses, paid }: { uses: Use[]; paid: boolean } = $props()
  const draft = $derived(drafts.onDesk)

  const { casting, rulings } = $derived(draft)

  function rule(use: Use, level: Level | undefined): void {
    if (level) rulings.levels[use] = level
    else delete rulings.levels[use]
  }
</script>

<Dialog title="This cast" place="side" submit="Done" onsubmit={() => true}>
  {#if !paid}
    <h3>The numbers</h3>
    <div class="fields">
      <NumberField label="Add to the chance" field="modifier" placeholder="0" bind:value={casting.modifier} />
      <NumberField
        label="Add to Sorcery"
        field="sorceryModifier"
        placeholder="0"
        bind:value={casting.sorceryModifier}
      />
      <NumberField
        label="Add to the points"
        field="costAdjustment"
        placeholder="0"
        bind:value={casting.costAdjustment}
      />
      <SelectField
        label="Components"
        span="all"
        options={[undefined, ...COMPONENTS]}
        name={(components) => (components ? COMPONENT_NAMES[components] : 'As in the book')}
        bind:value={casting.components}
      />
    </div>
    <Check
      label="Cast slowly, to backfire less (L)"
      bind:checked={() => casting.slow, (slow) => draft.declare({ slow })}
    />
  {/if}

  {#if uses.length > 0}<h3>Pick a level, in place of a roll</h3>{/if}
  <div class="fields">
    {#each uses as use (use)}
      <SelectField
        label={USE_NAMES[use]}
        options={[undefined, ...LEVELS]}
        name={(level) => (level ? LEVEL_NAMES[level] : 'Roll for it')}
        bind:value={() => rulings.levels[use], (level) => rule(use, level)}
      />
    {/each}
    {#if uses.includes('split') || uses.includes('triad')}
      <NumberField
        label="% lost if degraded"
        field="degradation"
        min={0}
        max={100}
        placeholder="As usual"
        bind:value={rulings.degradation}
      />
    {/if}
  </div>
</Dialog>
