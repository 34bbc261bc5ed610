<script lang="ts">
  import { capital } from '../../../core/words'
  import { ATTRIBUTES, JUDGMENTS, PERSONAL, RANKS, SPEED_NAMES, SPEEDS } from '../../../systems/amber/words'
  import { characterOf } from '../../gm/desk/targets'
  import Dialog from '../../gm/dialogs/Dialog.svelte'
  import { liveQuery } from '../../gm/host.svelte'
  import NumberField from '../../widgets/NumberField.svelte'
  import SelectField from '../../widgets/SelectField.svelte'
  import TextField from '../../widgets/TextField.svelte'
  import Counter from './Counter.svelte'
  import { amberSorcerer, drafts } from './draft.svelte'
  import SourceField from './SourceField.svelte'

  const draft = $derived(drafts.onDesk)

  /** The fields that a cast seldom needs. They edit the desk's draft directly. */
  const { target } = $derived(draft)
  const caster = $derived(amberSorcerer(draft.sorcerer))
  const character = $derived(characterOf(target))
  const defender = $derived(amberSorcerer(character?.id))
  const desk = liveQuery(() => ({ type: 'amber.desk', ...draft.proposal, inView: draft.inView }))
  const usual = $derived(target && { ...desk.value?.usual, ...draft.metAs(target) })
  const rival = $derived(amberSorcerer(draft.terms.counter?.sorcerer))
  const RULINGS: Record<string, string> = { full: 'Full', partial: 'Partial', none: 'Nothing' }
</script>

<Dialog title="More" place="side" submit="Done" onsubmit={() => true}>
  <div class="fields">
    <NumberField label="Add to the Power" field="adjustment" placeholder="0" bind:value={draft.terms.adjustment} />
    {#if draft.hung}
      <SourceField
        label="Draws on"
        sources={caster?.sources ?? []}
        usual={draft.hung.source}
        bind:value={draft.terms.source}
      />
    {/if}
  </div>
  <ol class="row wrap snug muted small" aria-label="Speed, fastest first">
    <li>Fastest first:</li>
    {#each SPEEDS as one (one)}<li aria-current={one === desk.value?.cast.source.speed}>{SPEED_NAMES[one]}</li>{/each}
  </ol>
  <div class="fields">
    {#if draft.spell.kind !== 'shield'}<Counter />{/if}
    {#if draft.terms.counter && rival}
      <NumberField
        label="Add to its Power"
        field="adjustment"
        placeholder="0"
        bind:value={draft.terms.counter.adjustment}
      />
      {#if !draft.terms.counter.hung}
        <SourceField
          label="It draws on"
          sources={rival.sources}
          usual={PERSONAL}
          bind:value={draft.terms.counter.source}
        />
      {/if}
    {/if}
  </div>
  {#if target}
    <h3 class="clip">{character?.name ?? (target.name || 'The target')}</h3>
    <div class="fields">
      {#each ATTRIBUTES as attribute (attribute)}
        <NumberField
          label={capital(attribute)}
          min={RANKS.Human}
          placeholder={String(usual?.[attribute] ?? 'As usual')}
          bind:value={() => draft.scores[attribute], (score) => draft.score(attribute, score)}
        />
      {/each}
      {#if defender}
        <SelectField
          label="Power raised"
          options={defender.defenses}
          bind:value={
            () => target.power ?? defender.defenses[0], (power) => Object.assign(target, { power, stance: 'power' })
          }
        />
      {:else}
        <TextField
          label="Power raised"
          placeholder="Sorcery"
          bind:value={() => target.power, (power) => (target.power = power || undefined)}
        />
      {/if}
      <NumberField
        label="Its points"
        field="targets.points"
        min={0}
        placeholder="As usual"
        bind:value={target.points}
      />
      <NumberField
        label="Shield strength"
        field="targets.shield"
        min={0}
        placeholder={String(defender?.shield ?? usual?.shield ?? 'None')}
        bind:value={target.shield}
      />
      <TextField
        label="Armor"
        placeholder={usual?.armor}
        bind:value={() => draft.scores.armor, (armor) => draft.score('armor', armor || undefined)}
      />
      <TextField
        label="Effects on them"
        field="targets.effects"
        placeholder="None, or −20 to power"
        span="all"
        bind:value={() => target.effects, (effects) => (target.effects = effects || undefined)}
      />
      <SelectField
        label="Outcome"
        span="all"
        options={['', ...JUDGMENTS] as const}
        name={(ruled) => (ruled ? `${RULINGS[ruled]}, whatever the numbers` : 'As the rules have it')}
        bind:value={() => target.ruled ?? '', (ruled) => (target.ruled = ruled || undefined)}
      />
    </div>
  {/if}
</Dialog>

<style>
  li:nth-child(n + 3)::before {
    margin-right: 0.4em;
    color: var(--muted);
    content: '›' / '';
  }
  [aria-current='true'] {
    color: var(--fire);
  }
</style>
