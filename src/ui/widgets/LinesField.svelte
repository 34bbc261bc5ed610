<script lang="ts">
  import { same } from '../../core/settings/merge-patch'
  import Field from './Field.svelte'

  /** A list, one to a line. */
  let { label, span, lines = $bindable() }: { label: string; span: number; lines: string[] } = $props()

  /** With its spaces and blank lines, so that none vanishes as it is typed. */
  let typed = $state('')
  const parsed = $derived(typed.split('\n').flatMap((line) => line.trim() || []))

  function set(text: string): void {
    typed = text
    lines = parsed
  }
</script>

<Field {label} {span}>
  <textarea rows="1" bind:value={() => (same(parsed, lines) ? typed : lines.join('\n')), set}></textarea>
</Field>
