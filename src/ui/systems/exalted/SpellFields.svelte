<script lang="ts">
  import type { Spell } from '../../../systems/exalted/spell'
  import { CIRCLES, SCALE_NAMES, SCALES } from '../../../systems/exalted/words'
  import { boundsIn } from '../../gm/input/bounds'
  import Check from '../../widgets/Check.svelte'
  import NumberField from '../../widgets/NumberField.svelte'
  import { named } from '../../widgets/options'
  import SelectField from '../../widgets/SelectField.svelte'
  import SpanField from '../../widgets/SpanField.svelte'
  import TextField from '../../widgets/TextField.svelte'
  import TimeEcho from '../../widgets/TimeEcho.svelte'

  let { spell = $bindable() }: { spell: Spell } = $props()

  const bounds = boundsIn('exalted', 'exalted.learn')
</script>

<div class="fields">
  <TextField label="Name" required span={2} bind:value={spell.name} />
  <NumberField label="Motes" {...bounds('motes')} bind:value={spell.motes} />
  <SelectField label="Circle" options={CIRCLES} bind:value={spell.circle} />
  <NumberField label="Damage dice" placeholder="None" {...bounds('damage')} bind:value={spell.damage} />
  <TextField label="Effects" placeholder="−2 dice; blinded for 1 hour" span={3} bind:value={spell.effects} />
  <TextField
    label="Target"
    placeholder="Caster, one foe, an area"
    span={spell.scale === 'dramatic' ? 1 : 2}
    bind:value={spell.target}
  />
  <SelectField label="Shaped in" {...named(SCALE_NAMES, SCALES)} span={2} bind:value={spell.scale} />
  {#if spell.scale === 'dramatic'}<TextField
      label="It takes"
      field="takes"
      required
      bind:value={spell.takes}
    /><TimeEcho phrase={spell.takes} field="takes" />{/if}
</div>
<div class="fields">
  <SpanField label="Lasts" none={spell.committed ? 'Until let go' : 'An instant'} bind:value={spell.lasts} />
</div>
<div class="row wrap">
  <Check label="Motes stay committed" bind:checked={spell.committed} />
  <Check label="Acts on ghosts, so needs blood" bind:checked={spell.ghosts} />
</div>
