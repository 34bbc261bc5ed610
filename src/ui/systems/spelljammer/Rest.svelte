<script lang="ts">
  import { numeral } from '../../../core/words'
  import Dialog from '../../gm/dialogs/Dialog.svelte'
  import { host, livePreview, liveQuery, send } from '../../gm/host.svelte'
  import { Form } from '../../gm/input/form.svelte'
  import Check from '../../widgets/Check.svelte'
  import NumberField from '../../widgets/NumberField.svelte'
  import { SYSTEM, type Mage } from './draft.svelte'

  const night = liveQuery(() => ({ type: 'spelljammer.night' }))
  const mages = $derived(host.campaign.sorcerers.filter(({ system }) => system === SYSTEM) as Mage[])
  const { fields } = new Form(
    () => ({ ticked: {} as Record<string, boolean | undefined>, hours: undefined as number | undefined }),
    () => ['night'],
  )

  const rests = ({ id, hidden }: Mage): boolean => fields.ticked[id] ?? !hidden

  // The players would see the clock move, so no time passes for hidden mages alone.
  const usual = $derived(mages.filter(rests).every(({ hidden }) => hidden) ? 0 : night.value?.hours)

  const command = $derived({
    type: 'spelljammer.rest',
    sorcerer: mages.filter(rests).map(({ id }) => id),
    hours: fields.hours ?? usual,
  } as const)
  const preview = livePreview(() => (mages.some(rests) ? command : null))
  const returns = $derived(preview.value?.told.flatMap(({ type, details }) => (type === 'recovered' ? details : [])))
</script>

<Dialog
  title="A night’s rest"
  submit={mages.some(rests) ? 'Rest' : undefined}
  onsubmit={() => mages.some(rests) && send(command)}
>
  <p class="muted">
    It refills the Spell Pool{night.value?.refillsPoints === false ? ' alone' : ' and spell points'}. The players hear
    only of their own mages.
  </p>
  <ul>
    {#each mages as mage (mage.id)}
      {const { name, hidden, spellPoints: points, spellPool: pool } = $derived(mage)}
      <li class="row">
        <div class={['grow', { secret: hidden }]}>
          <Check
            label={hidden ? `${name} (hidden)` : name}
            bind:checked={() => rests(mage), (on) => (fields.ticked[mage.id] = on)}
          />
        </div>
        <span class="muted small whole">
          Points {numeral(points.current)} of {points.max} · Pool {numeral(pool.current)} of {pool.max}
        </span>
      </li>
    {/each}
  </ul>
  {#each returns as line, index (index)}<p class="good small">{line}</p>{/each}
  <div class="fields">
    <NumberField
      label="Hours that pass"
      field="hours"
      min={0}
      max={24}
      placeholder={String(usual ?? '')}
      bind:value={fields.hours}
    />
  </div>
</Dialog>
