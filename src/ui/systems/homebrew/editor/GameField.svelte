<script lang="ts" generics="Value extends string | number">
  import Field from '../../../widgets/Field.svelte'
  import { problemsInForm } from './context'
  import FieldProblem from './FieldProblem.svelte'

  /** One field of the game, with its problem under it. */
  interface Props {
    label: string
    path: string
    value: Value
    placeholder?: string
    /** With these, it is a choice among them: each value, with its name. */
    choices?: Record<string, string> | string[][]
    number?: boolean
    /** It may have paragraphs. */
    long?: boolean
    span?: number | 'all'
  }
  let {
    label,
    path,
    value = $bindable(),
    placeholder,
    choices,
    number = false,
    long = false,
    span = 1,
  }: Props = $props()

  const id = $props.id()
  const problems = problemsInForm()
  const amiss = $derived(problems().some((one) => one.path === path))
  const marks = $derived({ 'aria-invalid': amiss, 'aria-describedby': amiss ? id : undefined, 'data-path': path })
</script>

<div style:grid-column={span === 'all' ? '1 / -1' : `span ${span}`}>
  <Field {label}>
    {#if choices}
      <select {...marks} bind:value>
        {#each Array.isArray(choices) ? choices : Object.entries(choices) as [choice, name], nth (nth)}<option
            value={choice}
          >
            {name}
          </option>{/each}
      </select>
    {:else if number}
      <input {...marks} type="number" bind:value />
    {:else if long}
      <textarea {...marks} rows="3" bind:value></textarea>
    {:else}
      <input {...marks} {placeholder} autocomplete="off" spellcheck="false" bind:value />
    {/if}
  </Field>
  <FieldProblem
    {path}
    {id}
    instead={choices && (Object.keys(choices).length > 0 ? 'Choose one.' : 'There is none to choose yet.')}
  />
</div>

<style>
  div {
    align-self: start;
    display: grid;
    gap: 0.25rem;
    line-height: 1.15;
  }
  [aria-invalid='true'] {
    border-color: var(--bad);
  }
</style>
