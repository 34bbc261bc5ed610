<script lang="ts">
  import { capital, sentence } from '../../../../core/words'
  import { problemsInForm } from './problems'

  /** What is wrong with one field, if anything. */
  const { path, id }: { path: string; id?: string } = $props()

  const problems = problemsInForm()
  const problem = $derived(problems().find((one) => one.path === path))
</script>

{#if problem}<span {id} class="bad small">{capital(sentence(`this ${problem.message}`))}</span>{/if}

<style>
  span {
    grid-column: 1 / -1;
  }
</style>
