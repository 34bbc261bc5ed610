<script lang="ts">
  import { dotted } from '../../../core/words'
  import Dialog from '../../gm/dialogs/Dialog.svelte'
  import { host, livePreview, send } from '../../gm/host.svelte'
  import { Form } from '../../gm/input/form.svelte'
  import Changes from '../../gm/journal/Changes.svelte'
  import { people } from '../../gm/people/people.svelte'
  import Check from '../../widgets/Check.svelte'
  import Choice from '../../widgets/Choice.svelte'
  import { among } from '../../widgets/options'
  import type { OwnSorcerer } from './draft.svelte'

  /** `sorcerer` is whose game's rests are offered. */
  const { sorcerer, first }: { sorcerer: OwnSorcerer; first: string } = $props()

  const { fields } = new Form(
    () => ({ rest: first, ruled: {} as Record<string, boolean | undefined>, takesTime: sorcerer.role === 'player' }),
    () => [`rest ${first}`, 'characters', sorcerer.id],
  )
  const able = $derived(
    (host.campaign.sorcerers as OwnSorcerer[]).filter(
      ({ system, rests }) => system === sorcerer.system && rests.some(({ id }) => id === fields.rest),
    ),
  )
  /** The party rests together, and an NPC alone. */
  const rests = ({ id, role, benched }: OwnSorcerer): boolean =>
    Object.hasOwn(fields.ruled, id)
      ? Boolean(fields.ruled[id])
      : id === sorcerer.id || (sorcerer.role === 'player' && role === 'player' && !benched)

  const sorcerers = $derived(able.filter(rests).map(({ id }) => id))
  const command = $derived({
    type: 'homebrew.rest',
    rest: fields.rest,
    sorcerers,
    takesTime: fields.takesTime,
    endScene: fields.takesTime,
  } as const)
  const preview = livePreview(() => (sorcerers.length > 0 ? command : null))
</script>

<Dialog title="Rest" submit="Rest" width={34} onsubmit={() => sorcerers.length > 0 && send(command)}>
  <Choice label="Which rest" {...among(sorcerer.rests)} bind:value={fields.rest} />
  <fieldset class="row wrap">
    <legend>Who rests</legend>
    {#each able as one (one.id)}<Check
        label={people.labels.get(one.id) ?? one.name}
        bind:checked={() => rests(one), (on) => (fields.ruled[one.id] = on)}
      />{/each}
  </fieldset>
  <Check
    label="End the scene and move the clock"
    bind:checked={() => fields.takesTime, (on) => (fields.takesTime = Boolean(on))}
  />
  <Changes
    changes={preview.value?.told
      .filter(({ type }) => type !== 'scene-ended')
      .map(({ story, details }) => dotted(story.replace(/\.$/, ''), ...details))}
    problem={sorcerers.length > 0 ? preview.error : 'Choose who rests.'}
  />
</Dialog>
