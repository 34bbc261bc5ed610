<script lang="ts">
  import { capital, sentence } from '../../../../core/words'
  import { problemsInForm } from './context'

  /** What is wrong with one field, if anything. `instead` replaces the message for a select, where it would quote ids. */
  const { path, id, instead }: { path: string; id?: string; instead?: string | undefined } = $props()

  const problems = problemsInForm()
  const problem = $derived(problems().find((one) => one.path === path))
</script>

{#if problem}<span {id} class="bad small across">{instead ?? capital(sentence(`this ${problem.message}`))}</span>{/if}
