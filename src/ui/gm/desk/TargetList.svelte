<script lang="ts">
  import TargetChips from './TargetChips.svelte'
  import TargetPicker from './TargetPicker.svelte'
  import { likelyTargets, sameAim, type Aim, type DeskTarget } from './targets'

  /** Whom a spell lands on, each in full, lesser or not at all. */
  interface Props {
    targets: DeskTarget[]
    from: string
    heals?: boolean
    strangers?: boolean
    /** It asks of each mob whether all of it is hit. */
    mobs?: boolean
    /** Someone may be aimed at more than once, for a second share. */
    repeats?: boolean
    ondone?: () => void
  }
  let { targets = $bindable(), from, heals, mobs, repeats, ...picker }: Props = $props()

  const isAimed = (aim: Aim): boolean => targets.some((one) => sameAim(one, aim))
</script>

<TargetPicker
  {...picker}
  several
  atHand={likelyTargets(from, heals).filter((character) => !isAimed({ character }))}
  onpick={(aim) => (repeats || !isAimed(aim)) && (targets = [...targets, { ...aim, took: 'full' }])}
/>
<TargetChips bind:targets removable {mobs} />
