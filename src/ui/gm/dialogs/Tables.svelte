<script lang="ts">
  import Dialog from '../Dialog.svelte'
</script>

<Dialog title="Tables"><p></p></Dialog>
