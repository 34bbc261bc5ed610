<script lang="ts">
  import Amphora from '@lucide/svelte/icons/amphora'
  import CloudMoon from '@lucide/svelte/icons/cloud-moon'
  import Droplet from '@lucide/svelte/icons/droplet'
  import Moon from '@lucide/svelte/icons/moon'
  import Route from '@lucide/svelte/icons/route'
  import Sailboat from '@lucide/svelte/icons/sailboat'
  import Shell from '@lucide/svelte/icons/shell'
  import Skull from '@lucide/svelte/icons/skull'
  import Sparkles from '@lucide/svelte/icons/sparkles'
  import Sun from '@lucide/svelte/icons/sun'
  import Tornado from '@lucide/svelte/icons/tornado'
  import type { Emblem } from '../../core/card'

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
