<script lang="ts">
  import FighterButtons from '../../gm/desk/FighterButtons.svelte'
  import TargetChips from '../../gm/desk/TargetChips.svelte'
  import { aimsIn, type DeskTarget } from '../../gm/desk/targets'
  import { host } from '../../gm/host.svelte'
  import { people } from '../../gm/people/people.svelte'
  import Toggle from '../../widgets/Toggle.svelte'
  import { drafts, type Mage } from './draft.svelte'

  /** Whom the cast is aimed at, and who else in the fight it could be. `had` are the targets of a cast already paid for. */
  const { sorcerer, had, paid, toDice }: { sorcerer: Mage; had: DeskTarget[]; paid: boolean; toDice: () => void } =
    $props()
  const draft = drafts.onDesk

  const aimed = $derived(draft.aimed ? draft.targets : had)
  const { split, triad, spread } = $derived(draft.casting)
  const shares = $derived(split > 1 ? split : spread ? triad : 1)
  /** Those whom the names still in the box have found. */
  const found = $derived(aimsIn(draft.naming).flatMap(({ character }) => host.characters.get(character ?? '') ?? []))
  const others = $derived(
    people
      .fightersFor(sorcerer.id)
      .filter(({ id }) => id !== sorcerer.id && !aimed.some(({ character }) => character === id)),
  )

  function add(character: string): void {
    draft.targets = [...aimed, { character, took: 'full' }]
    toDice()
  }
</script>

{#if aimed.length + found.length + others.length > 0}
  <div class="row wrap small" role="group" aria-label="Aimed at">
    <span class="muted">At</span>
    <TargetChips bind:targets={() => aimed, (targets) => (draft.targets = targets)} removable />
    {#each found as { name, hidden }, index (index)}<bdi class={{ secret: hidden }}>{name}</bdi>{/each}
    <FighterButtons fighters={others} onpick={add} />
    {#if !paid && triad > 1 && split === 1 && aimed.length > 1}
      <Toggle label="One spell each" title="Off, every spell strikes them all" bind:on={draft.casting.spread} />
    {/if}
    {#if !paid && shares > 1 && aimed.length > shares}<span class="bad">Only the first {shares} get a share.</span>{/if}
  </div>
{/if}

<style>
  div {
    flex: none;
    gap: 0.2rem 0.3rem;
  }
</style>
