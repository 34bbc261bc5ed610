<script lang="ts">
  import type { GameDocument } from '../../../systems/homebrew/document'
  import type { SheetForm } from '../../../systems/homebrew/sheet'
  import NumberField from '../../widgets/NumberField.svelte'
  import SelectField from '../../widgets/SelectField.svelte'

  /** The fields of a game's own sheet. One that is left out has its starting value. */
  let { fields, values = $bindable() }: { fields: GameDocument['sheet']; values: SheetForm['values'] } = $props()

  const valueOf = (id: string): unknown => (Object.hasOwn(values, id) ? values[id] : undefined)
  /** The boxes that were emptied on the way to another number. */
  const emptied = $state<string[]>([])

  function set(id: string, value: number | undefined): void {
    if (emptied.includes(id)) emptied.splice(emptied.indexOf(id), 1)
    if (value === undefined) emptied.push(id)
    else values[id] = value
  }
</script>

{#each fields as { id, name, start, choices } (id)}
  {const value = $derived(valueOf(id))}
  {#if choices.length > 0}
    <SelectField
      label={name}
      field="values.{id}"
      options={choices}
      name={String}
      bind:value={() => choices.find((one) => one === value) ?? choices[0] ?? '', (choice) => (values[id] = choice)}
    />
  {:else}
    <NumberField
      label={name}
      field="values.{id}"
      min={-9999}
      max={9999}
      bind:value={
        () => (emptied.includes(id) ? undefined : typeof value === 'number' ? value : start), (typed) => set(id, typed)
      }
    />
  {/if}
{/each}
