<script lang="ts">
  import { untrack } from 'svelte'
  import { dotted } from '../../../core/words'
  import Dialog from '../../gm/dialogs/Dialog.svelte'
  import { livePreview, send, host } from '../../gm/host.svelte'
  import Changes from '../../gm/journal/Changes.svelte'
  import { people } from '../../gm/people/people.svelte'
  import Check from '../../widgets/Check.svelte'
  import Choice from '../../widgets/Choice.svelte'
  import type { OwnSorcerer } from './draft.svelte'

  /** `sorcerer` is whose game's rests are offered. */
  const { sorcerer, first }: { sorcerer: OwnSorcerer; first: string } = $props()

  let rest = $state(untrack(() => first))
  const able = $derived(
    (host.campaign.sorcerers as OwnSorcerer[]).filter(
      ({ system, rests }) => system === sorcerer.system && rests.some(({ id }) => id === rest),
    ),
  )
  const ruled = $state<Record<string, boolean | undefined>>({})
  /** The party rests together, and an NPC alone. */
  const rests = ({ id, role, benched }: OwnSorcerer): boolean =>
    Object.hasOwn(ruled, id)
      ? Boolean(ruled[id])
      : id === sorcerer.id || (sorcerer.role === 'player' && role === 'player' && !benched)
  let takesTime = $state(untrack(() => sorcerer.role === 'player'))

  const sorcerers = $derived(able.filter(rests).map(({ id }) => id))
  const command = $derived({ type: 'homebrew.rest', rest, sorcerers, takesTime, endScene: takesTime } as const)
  const preview = livePreview(() => (sorcerers.length > 0 ? command : null))
</script>

<Dialog title="Rest" submit="Rest" width={34} onsubmit={() => sorcerers.length > 0 && send(command)}>
  <Choice
    label="Which rest"
    options={sorcerer.rests.map(({ id }) => id)}
    name={(id) => sorcerer.rests.find((one) => one.id === id)?.name ?? ''}
    bind:value={rest}
  />
  <fieldset class="row wrap">
    <legend>Who rests</legend>
    {#each able as one (one.id)}<Check
        label={people.labels.get(one.id) ?? one.name}
        bind:checked={() => rests(one), (on) => (ruled[one.id] = on)}
      />{/each}
  </fieldset>
  <Check label="End the scene and move the clock" bind:checked={() => takesTime, (on) => (takesTime = Boolean(on))} />
  <Changes
    changes={preview.value?.told
      .filter(({ type }) => type !== 'scene-ended')
      .map(({ story, details }) => dotted(story.replace(/\.$/, ''), ...details))}
    problem={sorcerers.length > 0 ? preview.error : 'Choose who rests.'}
  />
</Dialog>

<style>
  fieldset {
    gap: 0 1rem;
  }
</style>
