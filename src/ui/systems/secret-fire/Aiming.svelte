<script lang="ts">
  import type { Snippet } from 'svelte'
  import TargetPicker from '../../gm/desk/TargetPicker.svelte'
  import { likelyTargets, type Aim } from '../../gm/desk/targets'
  import { toggled, type Targets } from './draft.svelte'

  interface Props {
    from: string
    targets: Targets
    ondone: () => void
    children?: Snippet
  }
  let { from, targets = $bindable(), ondone, children }: Props = $props()

  const toggle = (aim: Aim): unknown => (targets = toggled(targets, aim))
</script>

<div class="row wrap small" role="group" aria-label="Targets">
  <TargetPicker
    strangers
    several
    atHand={likelyTargets(from)}
    picked={targets.filter(({ character, name }) => character || name)}
    onpick={toggle}
    ondrop={toggle}
    {ondone}
  />
  {@render children?.()}
</div>

<style>
  div {
    flex: none;
    gap: 0.2rem;
  }
</style>
