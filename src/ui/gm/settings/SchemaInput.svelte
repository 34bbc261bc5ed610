<script lang="ts">
  import type { HTMLAttributes } from 'svelte/elements'
  import type { FieldSchema } from '../../../core/settings/queries'
  import { capital, LIMITS } from '../../../core/words'

  /** The control for one value of a schema: a choice, a switch, a name, a number, or lines of text. */
  interface Props extends HTMLAttributes<HTMLElement> {
    schema: FieldSchema
    value: unknown
  }
  let { schema, value = $bindable(), ...attributes }: Props = $props()
</script>

{#if schema.enum}
  <select {...attributes} bind:value>
    {#each schema.enum as choice (choice)}
      <option value={choice}>{schema.choices?.[choice] ?? capital(String(choice))}</option>
    {/each}
  </select>
{:else if schema.type === 'boolean'}
  <input {...attributes} type="checkbox" bind:checked={value as boolean} />
{:else if schema.type === 'string'}
  <input {...attributes} type="text" required maxlength={LIMITS.name} bind:value />
{:else if schema.type === 'array'}
  <textarea
    {...attributes}
    rows="5"
    bind:value={() => (value as string[]).join('\n'), (typed) => (value = typed.split('\n'))}></textarea>
{:else}
  <input
    {...attributes}
    type="number"
    required
    min={schema.minimum}
    max={schema.maximum}
    step={schema.type === 'integer' ? 1 : 'any'}
    bind:value
  />
{/if}
