<script lang="ts">
  import Plus from '~icons/lucide/plus'
  import { shown } from '../../gm/host.svelte'
  import type { Aim } from '../../gm/people/aim'
  import Aimed from '../../gm/people/Aimed.svelte'
  import Toggle from '../../widgets/Toggle.svelte'
  import { draft, type Mage } from './draft.svelte'

  /** Whom the cast is aimed at, and who else in the fight it could be. A cast that is `paid` for `had` its own. */
  const { sorcerer, had, paid, toDice }: { sorcerer: Mage; had: Aim[]; paid: boolean; toDice: () => void } = $props()

  const aimed = $derived(draft.targets ?? had)
  const { split, triad, spread } = $derived(draft.casting)
  const shares = $derived(split > 1 ? split : spread ? triad : 1)
  /** The other side comes first. */
  const others = $derived(
    (shown.campaign.fight?.order ?? [])
      .filter((id) => id !== sorcerer.id && !aimed.some(({ character }) => character === id))
      .flatMap((id) => shown.characters.get(id) ?? [])
      .toSorted((a, b) => Number(a.role === sorcerer.role) - Number(b.role === sorcerer.role)),
  )

  function add(character: string): void {
    draft.targets = [...aimed, { character, took: 'full' }]
    toDice()
  }
</script>

{#if aimed.length + others.length > 0}
  <div class="row wrap small" role="group" aria-label="Aimed at">
    <span class="muted">At</span>
    <Aimed bind:targets={() => aimed, (targets) => (draft.targets = targets)} removable />
    {#each others as { id, name, hidden } (id)}
      <button class="slim quiet" aria-label="Aim at {name}" onclick={() => add(id)}>
        <Plus /><bdi class={['clip', { secret: hidden }]}>{name}</bdi>
      </button>
    {/each}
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
  button {
    gap: 0.15em;
    max-width: 8rem;
    padding-inline: 0.3em;
  }
</style>
