<script lang="ts">
  import type { Snippet } from 'svelte'
  import { same } from '../../../core/settings/merge-patch'
  import { LIMITS, present } from '../../../core/words'
  import Field from '../../widgets/Field.svelte'
  import NumberField from '../../widgets/NumberField.svelte'
  import { either, named } from '../../widgets/options'
  import SelectField from '../../widgets/SelectField.svelte'
  import TextField from '../../widgets/TextField.svelte'
  import StatFields from '../stats/StatFields.svelte'
  import PortraitField from './PortraitField.svelte'
  import type { Draft } from './traits'

  interface Props {
    traits: Draft
    adding: boolean
    /** After the name. */
    children: Snippet
    /** Above the stat block. */
    sheet: Snippet<[more: boolean]>
  }

  let { traits = $bindable(), adding, children, sheet }: Props = $props()

  let more = $state(false)
  /** As typed, so that a comma is not taken away while the next name is being thought of. */
  let aliases = $state('')
  const parsed = $derived(present(...aliases.split(/[,;]/).map((alias) => alias.trim())))

  function setAliases(typed = ''): void {
    aliases = typed
    traits.aliases = parsed
  }
</script>

<div class="fields">
  <TextField label="Name" required span={2} bind:value={traits.name} />
  {@render children()}
  <SelectField
    label="Played by"
    {...named({ player: 'A player', npc: 'You (an NPC)' })}
    bind:value={() => traits.role, (role) => Object.assign(traits, { role }, adding && { hidden: role === 'npc' })}
  />
  <SelectField label="To the players" {...either('Known', 'Hidden')} bind:value={traits.hidden} />
  <NumberField label="Full health" field="health" min={1} placeholder="Not counted" bind:value={traits.health.max} />
  {#if traits.health.max && !adding}
    <NumberField label="Health now" field="health.current" placeholder="Full" bind:value={traits.health.current} />
  {/if}
  <div class="row">
    <PortraitField bind:portrait={traits.portrait} />
    <button
      type="button"
      class="quiet"
      aria-expanded={more}
      title="Side, other names, and what a new sorcerer has already spent"
      onclick={() => (more = !more)}
    >
      More
    </button>
  </div>
  {#if more}
    <TextField label="Side" bind:value={traits.side} />
    <TextField
      label="Players know them as"
      field="knownAs"
      span={2}
      placeholder="Their own name"
      bind:value={traits.knownAs}
    />
    <TextField
      label="Other names"
      field="aliases"
      span={2}
      placeholder="With commas between"
      bind:value={() => (same(parsed, traits.aliases) ? aliases : traits.aliases.join(', ')), setAliases}
    />
  {/if}
</div>
{@render sheet(more)}
<StatFields bind:stats={traits.stats} />
<Field label="Your notes" field="notes">
  <textarea rows="2" dir="auto" maxlength={LIMITS.text} bind:value={traits.notes}></textarea>
</Field>
