<script lang="ts">
  import TargetList from '../../gm/desk/TargetList.svelte'
  import type { DeskTarget } from '../../gm/desk/targets'
  import Toggle from '../../widgets/Toggle.svelte'
  import { drafts, type Mage } from './draft.svelte'

  /** Whom the cast is aimed at. `had` are the targets of a cast already paid for. */
  const { sorcerer, had, paid, toDice }: { sorcerer: Mage; had: DeskTarget[]; paid: boolean; toDice: () => void } =
    $props()
  const draft = drafts.onDesk

  const aimed = $derived(draft.changedTargets ?? had)
  const { split, triad, spread } = $derived(draft.casting)
  const shares = $derived(split > 1 ? split : spread ? triad : 1)
</script>

<div class="row wrap snug small" role="group" aria-label="Aimed at">
  <TargetList
    from={sorcerer.id}
    strangers
    repeats
    bind:targets={() => aimed, (targets) => (draft.targets = targets)}
    ondone={toDice}
  />
  {#if !paid && triad > 1 && split === 1 && aimed.length > 1}
    <Toggle label="One spell each" title="Off, every spell strikes them all" bind:on={draft.casting.spread} />
  {/if}
  {#if !paid && shares > 1 && aimed.length > shares}<span class="bad">Only the first {shares} get a share.</span>{/if}
</div>
