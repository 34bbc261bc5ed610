<script lang="ts">
  import { tick } from 'svelte'
  import { same } from '../../../core/settings/merge-patch'
  import type { HouseRule } from '../../../core/settings/queries'
  import { openLater } from '../dialogs/overlays.svelte'
  import { send } from '../host.svelte'
  import { onceRead } from '../input/type-ahead'
  import SchemaInput from './SchemaInput.svelte'

  const { system, rules, numbers }: { system: string; rules: HouseRule[]; numbers: boolean } = $props()

  const set = (key: string, value: unknown): unknown => send({ type: 'rules.set', system, rules: { [key]: value } })

  /** What is in each control, until the GM leaves it and it is sent. */
  const typed = $state<Record<string, unknown>>({})

  async function commit(key: string): Promise<void> {
    await tick()
    const value = typed[key]
    await set(key, Array.isArray(value) ? value.filter((line: string) => line.trim()) : value)
    // Only once `rules` has the change, or the control would flick back meanwhile.
    onceRead(() => typed[key] === value && delete typed[key])
  }
</script>

<div class="row">
  <p class="muted small grow">House rules for this campaign. A change holds from now on.</p>
  {#if numbers}
    <button type="button" onclick={() => openLater(import('./HouseNumbers.svelte'), { system })}>
      House numbers…
    </button>
  {/if}
</div>
{#each rules as rule (system + rule.key)}
  {const { key, title, description, value, standard } = $derived(rule)}
  {const id = $derived(`rule-${key}`)}
  <div class="row wrap">
    <div class="grow words">
      <label for={id} data-field="rules.{key}">{title}</label>
      <p class="muted small">{description}</p>
    </div>
    {#if !same(value, standard)}
      <button type="button" class="quiet" onclick={() => set(key, standard)}>Restore</button>
    {/if}
    <SchemaInput
      {id}
      schema={rule}
      bind:value={() => (key in typed ? typed[key] : value), (now) => (typed[key] = now)}
      onchange={() => commit(key)}
    />
  </div>
{/each}

<style>
  .words {
    padding-block: 0.15rem;
  }
  .row :global([type='number']) {
    width: 6rem;
  }
  .row :global(textarea) {
    width: 100%;
  }
</style>
