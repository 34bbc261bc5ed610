<script lang="ts">
  import { capital, HOLD_NAMES, HOLDS } from '../../../core/words'
  import { ARMORS, ATTRIBUTES, HASTE_NAMES, HASTES } from '../../../systems/secret-fire/words'
  import Dialog from '../../gm/dialogs/Dialog.svelte'
  import Check from '../../widgets/Check.svelte'
  import NumberField from '../../widgets/NumberField.svelte'
  import SelectField from '../../widgets/SelectField.svelte'
  import SpanField from '../../widgets/SpanField.svelte'
  import TextField from '../../widgets/TextField.svelte'
  import { board } from './board'
  import { drafts } from './draft.svelte'

  const draft = $derived(drafts.onDesk)

  const working = $derived(draft.working)
</script>

<Dialog title="This working" place="side" submit="Done" onsubmit={() => true}>
  <h3>The roll</h3>
  <div class="fields">
    <NumberField label="Bonus dice" min={0} max={10} placeholder="0" bind:value={working.bonusDice} />
    <NumberField label="Penalty dice" min={0} max={10} placeholder="0" bind:value={working.penaltyDice} />
    <NumberField label="Add to the roll" field="modifier" placeholder="0" bind:value={working.modifier} />
    <NumberField label="Target" min={1} placeholder="As usual" bind:value={working.target} />
  </div>

  <TextField
    label="It also inflicts"
    field="inflicts"
    placeholder="hindered for 1d3 rounds"
    bind:value={working.inflicts}
  />

  <h3>How it lasts</h3>
  <div class="fields">
    <SpanField label="Lasts" unset="As usual" none="Instant" bind:value={working.lasts} />
    <SelectField
      label="Kept up"
      options={[undefined, ...HOLDS]}
      name={(hold) => (hold ? capital(HOLD_NAMES[hold]) : 'As usual')}
      bind:value={working.hold}
    />
    <TextField label="Anchor" placeholder="the mask" bind:value={working.anchor} />
    <SpanField
      label="Ripens (takes effect) after"
      unset="No delay"
      bind:value={() => working.ripens, (delay) => (working.ripens = delay ?? undefined)}
    />
  </div>

  <h3>The price</h3>
  <div class="fields">
    <SelectField
      label="Armor"
      options={[undefined, ...ARMORS]}
      name={(armor) => capital(armor ?? 'As on the sheet')}
      bind:value={working.armor}
    />
    <NumberField label="Add to the Fire" field="costAdjustment" placeholder="0" bind:value={working.costAdjustment} />
    <NumberField label="Add to the Costs" field="extraCosts" placeholder="0" bind:value={working.extraCosts} />
    <SelectField
      label="A Third takes"
      field="attribute"
      options={[undefined, ...ATTRIBUTES]}
      name={(attribute) => attribute ?? 'Fire'}
      bind:value={working.attribute}
    />
    {#if working.magnitude === 'cantrip'}
      <SelectField
        label="A cantrip of"
        options={[1, 2]}
        name={(size) => `${board().price[size === 1 ? 'cantrip' : 'greaterCantrip']} Fire`}
        bind:value={working.cantripPrice}
      />
      <Check label="Needs a roll" bind:checked={working.needsRoll} />
    {/if}
  </div>

  <h3>Haste, which can stack</h3>
  <div>
    {#each HASTES as kind (kind)}
      <Check
        label={HASTE_NAMES[kind]}
        bind:checked={
          () => working.haste.includes(kind),
          (on) => (working.haste = HASTES.filter((one) => (one === kind ? on : working.haste.includes(one))))
        }
      />
    {/each}
  </div>
</Dialog>
