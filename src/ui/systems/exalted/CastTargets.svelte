<script lang="ts">
  import type { Spell } from '../../../systems/exalted/spell'
  import TargetList from '../../gm/desk/TargetList.svelte'
  import { host } from '../../gm/host.svelte'
  import Check from '../../widgets/Check.svelte'
  import TextField from '../../widgets/TextField.svelte'
  import Amount from './Amount.svelte'
  import type { Draft, Target } from './draft.svelte'

  /** Whom the Cast falls on, and what it does to them. An empty box leaves the spell's own. */
  const { draft, spell }: { draft: Draft; spell: Spell } = $props()

  const { terms } = $derived(draft)
  const harms = $derived((terms.damage ?? spell.damage ?? 0) > 0)
  const lands = $derived(harms ? 'damage' : (terms.effects ?? spell.effects) && 'effects')
  const onMob = $derived(
    host.campaign.characters.some(({ id, count }) => count > 1 && draft.targets.some((one) => one.character === id)),
  )
</script>

<div class="row wrap small snug" role="group" aria-label="Targets">
  <TargetList
    from={draft.sorcerer}
    bind:targets={() => draft.targets, (aimed) => (draft.targets = aimed as Target[])}
  />
  {#if lands && !terms.target && draft.targets.length === 0}<span class="caution">
      Nobody takes its {lands} yet.
    </span>{/if}
</div>
<div class="row level">
  <Amount label="Damage dice" min={0} usual={spell.damage} bind:value={draft.terms.damage} />
  {#if harms || terms.damageDice}
    <div class="rolled">
      <TextField
        label="They show"
        field="damageDice"
        placeholder="Cresset rolls"
        bind:value={() => terms.damageDice, (typed) => (draft.terms.damageDice = typed || undefined)}
      />
    </div>
  {/if}
  <div class="grow">
    <TextField
      label="Effects"
      placeholder={spell.effects || 'None, or such as −2 dice for 1 hour'}
      bind:value={() => terms.effects, (typed) => (draft.terms.effects = typed || undefined)}
    />
  </div>
  {#if harms && onMob}
    <Check label="On each of a mob" bind:checked={() => terms.each ?? false, (each) => (draft.terms.each = each)} />
  {/if}
</div>

<style>
  .rolled {
    flex: none;
    width: 7.5rem;
  }
</style>
