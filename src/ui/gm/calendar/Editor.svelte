<script lang="ts">
  import { liveQuery } from '../host.svelte'
  import EditorForm from './EditorForm.svelte'

  const calendar = liveQuery(() => ({ type: 'calendar' }))
</script>

{#if calendar.value}<EditorForm saved={calendar.value.form} />{/if}
