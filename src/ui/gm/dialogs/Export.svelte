<script lang="ts">
  import Dialog from '../Dialog.svelte'
</script>

<Dialog title="Export"><p></p></Dialog>
