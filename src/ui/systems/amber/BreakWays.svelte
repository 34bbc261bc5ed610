<script lang="ts">
  import type { GmTimer } from '../../../core/timers/view'
  import { numeral, sameName } from '../../../core/words'
  import type { AnyCommand } from '../../../host/games/rulebook'
  import type { StandingSpell } from '../../../systems/amber/facts'
  import { PERSONAL } from '../../../systems/amber/words'
  import SumLine from '../../gm/desk/SumLine.svelte'
  import { livePreview, send } from '../../gm/host.svelte'
  import { Form } from '../../gm/input/form.svelte'
  import { committing } from '../../gm/input/type-ahead'
  import Check from '../../widgets/Check.svelte'
  import type { AmberSorcerer } from './draft.svelte'

  /** The three ways to break one spell, each with how it would come out. */
  interface Props {
    breaker: AmberSorcerer
    timer: GmTimer
    secret: boolean
    ondone: () => void
  }
  let { breaker, timer, secret = $bindable(), ondone }: Props = $props()

  const { fields } = new Form(
    () => ({ choice: '', adjustment: null as number | null, takes: null as number | null }),
    () => [`break ${breaker.id}`, 'timers', timer.id],
  )

  const spells = $derived([
    { key: '', words: 'A personal spell', release: {} },
    ...breaker.hung.map(({ id, spell, power }) => ({
      key: `hung/${id}`,
      words: `${spell.name}: ${numeral(power)}`,
      release: { hung: id },
    })),
    ...breaker.sources
      .filter(({ name }) => name !== PERSONAL)
      .map(({ name, power }) => ({
        key: `source/${name}`,
        words: `Not hung, on ${name}: ${numeral(power)}`,
        release: { source: name },
      })),
  ])
  const attempt = $derived({ sorcerer: breaker.id, timer: timer.id, visibility: secret ? 'gm' : 'public' } as const)
  const adjusted = $derived({ ...attempt, adjustment: fields.adjustment ?? 0 })
  const shatter = $derived({
    type: 'amber.shatter',
    ...adjusted,
    ...spells.find(({ key }) => key === fields.choice)?.release,
  } as const)
  const unravel = $derived({ type: 'amber.unravel', ...adjusted, takes: fields.takes ?? undefined } as const)
  const shattered = livePreview(() => shatter)
  const unraveled = livePreview(() => unravel)
  const known = $derived(breaker.known.some((name) => sameName(name, (timer.data as StandingSpell).name)))

  const commit = committing(async (command: AnyCommand) => {
    if (await send(command)) ondone()
  })
</script>

<div class="ways small">
  <button type="button" onclick={() => commit(shatter)}>Shatter</button>
  <div class="row">
    <select aria-label="Shatter it with" bind:value={fields.choice}>
      {#each spells as { key, words } (key)}<option value={key}>{words}</option>{/each}
    </select>
    {#if shattered.error}
      <p class="bad">{shattered.error}</p>
    {:else if shattered.value}
      {const { power, against, succeeded, energy } = $derived(shattered.value.result)}
      <p>
        <SumLine sum={power} system="amber" /> = {numeral(power.total)} against {numeral(against)}:
        <b class={succeeded ? 'good' : 'bad'}>{succeeded ? `it shatters, releasing ${energy}` : 'it stands'}</b>
        {#each shattered.value.warnings as warning (warning)}<br /><span class="muted">{warning}</span>{/each}
      </p>
    {/if}
  </div>

  <button type="button" disabled={known} onclick={() => commit(unravel)}>Unravel</button>
  {#if known}
    <p class="muted">There is no need.</p>
  {:else if unraveled.error}
    <p class="bad">{unraveled.error}</p>
  {:else if unraveled.value}
    {const { skill, against, succeeded, length, wait } = $derived(unraveled.value.result)}
    <p>
      <SumLine sum={skill} system="amber" /> = {numeral(skill.total)} against {numeral(against)}:
      <b class={succeeded ? 'good' : 'bad'}>{succeeded ? 'it comes apart' : 'it stands'}</b>
      {length ? `after ${length}` : 'at once'}{wait && `, once ${wait} of other work is done`}
    </p>
  {:else}
    <p></p>
  {/if}

  <button type="button" class={{ primary: known }} onclick={() => commit({ type: 'amber.dispel', ...attempt })}>
    Dispel
  </button>
  <p class={known ? 'good' : 'muted'}>
    {breaker.name}
    {known ? 'has broken this spell before, and dispels it at once.' : 'has never broken this spell.'}
  </p>
</div>
<div class="row wrap small by-hand">
  <label class="row">Add to the attempt <input type="number" placeholder="0" bind:value={fields.adjustment} /></label>
  <label class="row">Minutes to unravel <input type="number" min="0" bind:value={fields.takes} /></label>
  {#if !breaker.hidden}<Check label="In secret" bind:checked={secret} />{/if}
</div>

<style>
  .ways {
    display: grid;
    flex: 1;
    grid-template: repeat(3, minmax(min-content, min(3.2rem, 6.5vh))) / auto 1fr;
    align-items: center;
    gap: 0.3rem 0.7rem;
  }
  .ways button {
    font-size: 0.94rem;
  }
  select {
    flex: none;
    width: 35%;
  }
  .by-hand {
    gap: 0 1.2rem;
  }
  input {
    width: 5rem;
  }
</style>
