<script lang="ts">
  import type { Encounter } from '../../../core/prep/prep'
  import { VISIBILITIES, VISIBILITY_NAMES } from '../../../core/words'
  import SelectField from '../../widgets/SelectField.svelte'
  import SpanField from '../../widgets/SpanField.svelte'
  import TextField from '../../widgets/TextField.svelte'
  import { host } from '../host.svelte'
  import List from './List.svelte'

  type Working = Encounter['workings'][number]

  /** An encounter's workings may be any sorcerer's. A foe's are that foe's. */
  let { workings = $bindable(), anyones = false }: { workings: Working[]; anyones?: boolean } = $props()

  const sorcerers = $derived(host.campaign.sorcerers)
  const blank = (): Working => ({
    title: '',
    lasts: { kind: 'scene' },
    purpose: 'working',
    visibility: 'gm',
    effect: undefined,
  })
</script>

<List title="Prepared workings" one="Working" bind:items={workings} {blank}>
  {#snippet row(index)}
    {const working = $derived(workings[index] as Working)}
    <TextField label="Working" field="title" required span={2} bind:value={working.title} />
    <SpanField label="Lasts" bind:value={() => working.lasts, (lasts) => lasts && (working.lasts = lasts)} />
    {#if anyones}
      <SelectField
        label="Whose"
        options={['', ...sorcerers.map(({ id }) => id)]}
        name={(id) => sorcerers.find((one) => one.id === id)?.name ?? 'Nobody’s'}
        bind:value={() => working.sorcerer ?? '', (id) => (working.sorcerer = id || undefined)}
      />
    {/if}
    <SelectField
      label="Players see"
      options={VISIBILITIES}
      name={(kind) => VISIBILITY_NAMES[kind]}
      bind:value={working.visibility}
    />
    {#if working.visibility === 'effect'}
      <TextField label="The effect" field="effect" required span={2} bind:value={working.effect} />
    {/if}
  {/snippet}
</List>
