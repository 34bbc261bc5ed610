<script lang="ts">
  import { untrack } from 'svelte'
  import type { StandingSpell } from '../../../systems/amber/facts'
  import Dialog from '../../gm/dialogs/Dialog.svelte'
  import { openLater } from '../../gm/dialogs/overlays.svelte'
  import { host, send } from '../../gm/host.svelte'
  import { selection } from '../../gm/selection.svelte'
  import Field from '../../widgets/Field.svelte'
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

  async function correct(key: (typeof NUMBERS)[number][0], box: HTMLInputElement): Promise<void> {
    if (!timer) return
    const { id, data } = timer
    const done = await send({ type: 'amber.correct', timer: id, [key]: box.valueAsNumber })
    if (!done) box.valueAsNumber = (data as StandingSpell)[key]
  }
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
    <div class="halves">
      <ul class="scroll" aria-label="Standing spells">
        {#each spells as { id, title, line, visibility } (id)}
          <li>
            <button
              type="button"
              class="item"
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
            <Field
              label={key === 'power' && (timer.data as StandingSpell).type === 'shield'
                ? 'Its strength'
                : `Its ${label}`}
            >
              <input
                type="number"
                value={(timer.data as StandingSpell)[key]}
                onchange={({ currentTarget }) => correct(key, currentTarget)}
              />
            </Field>
          {/each}
          <Field label="Who breaks it">
            <select bind:value={() => breaker?.id, (id) => (who = id)}>
              {#each amberSorcerers() as { id, name } (id)}<option value={id}>{name}</option>{/each}
            </select>
          </Field>
        </div>
        {#if breaker}{#key `${breaker.id}/${timer.id}`}<BreakWays
              {breaker}
              {timer}
              bind:secret
              ondone={close}
            />{/key}{/if}
      </div>
    </div>
  {:else}
    <p class="muted">No spell is standing. Cast one that lasts, or place one that was here before.</p>
  {/if}
</Dialog>

<style>
  .halves {
    display: grid;
    flex: 1;
    grid-template-columns: 2fr 5fr;
    gap: 1rem;
  }
  ul {
    contain: size;
  }
  button.item {
    display: grid;
    justify-content: stretch;
    gap: 0;
    outline-offset: -2px;
  }
  .fields {
    grid-template-columns: 2fr 3.4fr 2fr 3.4fr;
  }
</style>
