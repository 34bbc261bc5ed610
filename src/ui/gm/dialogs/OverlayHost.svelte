<script lang="ts">
  import { setContext, untrack } from 'svelte'
  import { Overlay } from './overlays.svelte'

  const props: { overlay: Overlay } = $props()
  const overlay = setContext(
    Overlay,
    untrack(() => props.overlay),
  )
</script>

<overlay.View {...overlay.props} close={overlay.finish} />
