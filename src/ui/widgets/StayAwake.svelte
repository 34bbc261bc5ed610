<!-- Keeps the screen on while this page is in sight. Browsers allow it only on HTTPS and on this computer's own addresses. -->
<script lang="ts">
  let visibilityState = $state(document.visibilityState)

  $effect(() => {
    // The desktop app sees to this itself. A browser lets go of the lock whenever the page is hidden.
    if (window.cresset || visibilityState === 'hidden') return
    const lock = navigator.wakeLock?.request('screen').catch(() => null)
    return () => void lock?.then((held) => held?.release())
  })
</script>

<svelte:document bind:visibilityState />
