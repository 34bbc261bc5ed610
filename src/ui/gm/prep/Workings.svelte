<script lang="ts">
  import type { Encounter } from '../../../core/prep/prep'
  import { VISIBILITY_NAMES } from '../../../core/words'
  import { among, named } from '../../widgets/options'
  import Rows from '../../widgets/Rows.svelte'
  import SelectField from '../../widgets/SelectField.svelte'
  import SpanField from '../../widgets/SpanField.svelte'
  import TextField from '../../widgets/TextField.svelte'
  import { host } from '../host.svelte'

  type Working = Encounter['workings'][number]

  /** An encounter's workings may be any sorcerer's. A foe's are that foe's. */
  let { workings = $bindable(), anyones = false }: { workings: Working[]; anyones?: boolean } = $props()

  const blank = (): Working => ({
    title: '',
    lasts: { kind: 'scene' },
    purpose: 'working',
    visibility: 'gm',
    effect: undefined,
  })
</script>

<Rows title="Prepared workings" one="a working" bind:items={workings} {blank}>
  {#snippet children(working)}
    <TextField label="Working" field="title" required span={2} bind:value={working.title} />
    <SpanField label="Lasts" bind:value={() => working.lasts, (lasts) => lasts && (working.lasts = lasts)} />
    {#if anyones}
      <SelectField
        label="Whose"
        {...among(host.campaign.sorcerers, 'Nobody’s')}
        bind:value={() => working.sorcerer ?? '', (id) => (working.sorcerer = id || undefined)}
      />
    {/if}
    <SelectField label="Players see" {...named(VISIBILITY_NAMES)} bind:value={working.visibility} />
    {#if working.visibility === 'effect'}
      <TextField label="The effect" field="effect" required span={2} bind:value={working.effect} />
    {/if}
  {/snippet}
</Rows>
