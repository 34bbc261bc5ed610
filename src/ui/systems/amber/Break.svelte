<script lang="ts">
  import { untrack } from 'svelte'
  import type { StandingSpell } from '../../../systems/amber/facts'
  import Dialog from '../../gm/dialogs/Dialog.svelte'
  import { openLater } from '../../gm/dialogs/overlays.svelte'
  import { host, send } from '../../gm/host.svelte'
  import { selection } from '../../gm/selection.svelte'
  import Columns from '../../widgets/Columns.svelte'
  import { among } from '../../widgets/options'
  import SelectField from '../../widgets/SelectField.svelte'
  import SentNumber from '../../widgets/SentNumber.svelte'
  import BreakWays from './BreakWays.svelte'
  import { amberSorcerer, amberSorcerers, drafts } from './draft.svelte'

  /** Every standing spell, its numbers, and the ways to break it. */
  const { timer: first, close }: { timer: string | null; close: () => void } = $props()

  let chosen = $state(untrack(() => first))
  let who = $state(selection.sorcerer?.id)
  let secret = $state(selection.sorcerer?.system === 'amber' && drafts.of(selection.sorcerer.id).isSecret)

  const spells = $derived(
    host.campaign.timers.filter(({ system, purpose }) => system === 'amber' && purpose === 'working'),
  )
  const breaker = $derived(amberSorcerer(who) ?? amberSorcerers()[0])
  const timer = $derived(
    spells.find(({ id }) => id === chosen) ?? spells.find(({ sorcerer }) => sorcerer !== breaker?.id) ?? spells[0],
  )
  const NUMBERS = [
    ['power', 'Power'],
    ['skill', 'Sorcery + Psyche'],
    ['circle', 'Circle'],
  ] as const
</script>

<Dialog title="Break a spell" place="desk">
  {#snippet tools()}
    {#if timer}
      <button type="button" onclick={() => send({ type: 'timer.end', timer: timer.id })}>Let it end</button>
      <button type="button" onclick={() => openLater(import('../../gm/timers/Timer.svelte'), { timer })}>
        Timer…
      </button>
    {/if}
    <button type="button" onclick={() => openLater(import('./PlaceSpell.svelte'), {})}>Place one…</button>
  {/snippet}
  {#if timer}
    {const spell = $derived(timer.data as StandingSpell)}
    <Columns widths="2fr 5fr">
      <ul class="scroll" aria-label="Standing spells">
        {#each spells as { id, title, line, visibility } (id)}
          <li>
            <button
              type="button"
              class="item two-lines"
              aria-current={id === timer.id}
              data-first={id === timer.id || undefined}
              onclick={() => (chosen = id)}
            >
              <span class="clip">{title}</span>
              <span class="clip small {visibility === 'public' ? 'muted' : 'secret'}">{line}</span>
            </button>
          </li>
        {/each}
      </ul>
      <div class="stack">
        <div class="fields">
          {#each NUMBERS as [key, label] (key)}
            <SentNumber
              label={key === 'power' && spell.type === 'shield' ? 'Its strength' : `Its ${label}`}
              field={key}
              value={spell[key]}
              send={(value) => send({ type: 'amber.correct', timer: timer.id, [key]: value })}
            />
          {/each}
          <SelectField
            label="Who breaks it"
            {...among(amberSorcerers())}
            bind:value={() => breaker?.id ?? '', (id) => (who = id)}
          />
        </div>
        {#if breaker}{#key `${breaker.id}/${timer.id}`}<BreakWays
              {breaker}
              {timer}
              bind:secret
              ondone={close}
            />{/key}{/if}
      </div>
    </Columns>
  {:else}
    <p class="muted">No spell is standing. Cast one that lasts, or place one that was here before.</p>
  {/if}
</Dialog>

<style>
  .fields {
    grid-template-columns: 2fr 3.4fr 2fr 3.4fr;
  }
</style>
