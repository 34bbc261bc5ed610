<script lang="ts">
  import { asked } from '../host.svelte'
  import EditorForm from './EditorForm.svelte'

  const calendar = asked(() => ({ type: 'calendar' }))
</script>

{#if calendar.value}<EditorForm saved={calendar.value.form} />{/if}
