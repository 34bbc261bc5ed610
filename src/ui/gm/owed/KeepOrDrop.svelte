<script lang="ts">
  import type { GmOwed } from '../../../core/owed/view'
  import { send } from '../host.svelte'

  const { owed }: { owed: GmOwed } = $props()

  const rule = (drop: boolean): unknown => send({ type: 'owed.concentration', owed: owed.id, drop })
</script>

<button type="button" class="slim" onclick={() => rule(true)}>Drop</button>
<button type="button" class="slim" onclick={() => rule(false)}>Keep</button>
