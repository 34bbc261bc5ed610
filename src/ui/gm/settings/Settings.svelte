<script lang="ts">
  import Check from '../../widgets/Check.svelte'
  import Choice from '../../widgets/Choice.svelte'
  import Field from '../../widgets/Field.svelte'
  import { named } from '../../widgets/options'
  import SelectField from '../../widgets/SelectField.svelte'
  import CalendarSettings from '../calendar/CalendarSettings.svelte'
  import Dialog from '../dialogs/Dialog.svelte'
  import { openLater } from '../dialogs/overlays.svelte'
  import { screenOf, type Actions } from '../games.svelte'
  import { attempt, host, liveQuery, send } from '../host.svelte'
  import HouseRules from './HouseRules.svelte'

  const { actions }: { actions: Actions } = $props()

  const houseRules = liveQuery(() => ({ type: 'house-rules' }))
  const calendar = liveQuery(() => ({ type: 'calendar' }))
  const bases = liveQuery(() => ({ type: 'bases' }))
  const { looks, file, games } = $derived(host.app)
  const THEMES = { system: 'As the system', dark: 'Dark', light: 'Light' }

  let tab = $state('Campaign')
  let everyGame = $state(false)
  const listed = $derived(
    games.filter(({ id }) => everyGame || host.campaign.sorcerers.some(({ system }) => system === id)),
  )
  const tabs = $derived(['Campaign', 'Calendar', ...listed.map(({ name }) => name)])
  const game = $derived(houseRules.value?.find(({ name }) => name === tab))
  const GameSettings = $derived(screenOf(game?.system)?.Settings)
</script>

<Dialog title="Settings" width={46} height={36}>
  <div class="row" data-first tabindex="-1">
    <Choice label="Page" options={tabs} bind:value={tab} />
    {#if listed.length < games.length}<button type="button" class="quiet" onclick={() => (everyGame = true)}>
        Other games…
      </button>{/if}
  </div>
  {#if tab === 'Campaign'}
    <Field label="Name">
      <input
        value={host.campaign.settings.name}
        onchange={(event) => send({ type: 'campaign.set', name: event.currentTarget.value })}
      />
    </Field>
    <p class="muted small">Every action is saved at once, in {file}</p>
    <div class="row wrap">
      <button type="button" onclick={actions['save-copy'].run}>Save a copy</button>
      <button type="button" onclick={actions.backups.run}>Backups</button>
      <button type="button" onclick={actions.tables.run}>Random tables</button>
      <button type="button" onclick={actions.reference.run}>Rules reference</button>
      <button type="button" onclick={actions['new-campaign'].run}>Close the campaign</button>
    </div>
    <h3>Rolls, attacks and health</h3>
    <div class="fields">
      <SelectField
        label="Base game"
        field="base"
        span={2}
        {...named<string>(bases.value ?? {})}
        bind:value={() => host.campaign.settings.base, (base) => send({ type: 'campaign.set', base })}
      />
      <button type="button" onclick={() => openLater(import('./HouseNumbers.svelte'), { system: 'base' })}>
        Its numbers…
      </button>
    </div>
    <h3>On this computer</h3>
    <Choice
      label="Theme"
      {...named(THEMES)}
      bind:value={() => looks.theme, (theme) => attempt('setLooks', { theme })}
    />
    <div class="row">
      <Check
        label="Single keys, such as N for the next round"
        bind:checked={() => looks.singleKeys, (singleKeys) => attempt('setLooks', { singleKeys })}
      />
      <button type="button" class="slim" onclick={actions.keys.run}>List the keys</button>
    </div>
  {:else if tab === 'Calendar' && calendar.value}
    <CalendarSettings calendar={calendar.value} />
  {:else if GameSettings}
    <GameSettings />
  {:else if game}
    <HouseRules system={game.system} rules={game.rules} numbers={game.numbers} />
  {/if}
</Dialog>

<style>
  [data-first] {
    padding-bottom: 0.7rem;
    border-bottom: 1px solid var(--line);
    outline: 0;
  }
</style>
