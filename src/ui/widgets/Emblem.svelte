<script lang="ts">
  import Amphora from '~icons/lucide/amphora'
  import CloudMoon from '~icons/lucide/cloud-moon'
  import Droplet from '~icons/lucide/droplet'
  import Moon from '~icons/lucide/moon'
  import Route from '~icons/lucide/route'
  import Sailboat from '~icons/lucide/sailboat'
  import Shell from '~icons/lucide/shell'
  import Skull from '~icons/lucide/skull'
  import Sparkles from '~icons/lucide/sparkles'
  import Sun from '~icons/lucide/sun'
  import Tornado from '~icons/lucide/tornado'
  import type { Emblem } from '../../core/game/card'

  const { emblem }: { emblem: Emblem } = $props()

  const ICONS = {
    droplet: Droplet,
    cloud: CloudMoon,
    amphora: Amphora,
    route: Route,
    skull: Skull,
    spiral: Shell,
    tendrils: Tornado,
    sun: Sun,
    moon: Moon,
    ship: Sailboat,
    sparkles: Sparkles,
  }
  const Icon = $derived(ICONS[emblem])
</script>

<Icon />
