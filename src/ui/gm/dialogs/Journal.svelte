<script lang="ts">
  import Dialog from '../Dialog.svelte'
</script>

<Dialog title="Journal"><p></p></Dialog>
