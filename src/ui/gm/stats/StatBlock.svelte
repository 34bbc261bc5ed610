<script lang="ts">
  import type { GmCharacter } from '../../../core/characters/gm-view'
  import { dotted, LIMITS, numeral, percent, signed } from '../../../core/words'
  import Health from '../../widgets/Health.svelte'
  import Words from '../../widgets/Words.svelte'
  import DeskFrame from '../desk/DeskFrame.svelte'
  import RollBox from '../desk/RollBox.svelte'
  import Secrecy from '../desk/Secrecy.svelte'
  import TargetPicker from '../desk/TargetPicker.svelte'
  import { likelyTargets } from '../desk/targets'
  import { openWound } from '../fight/open'
  import { host, liveQuery, type Fields } from '../host.svelte'
  import { toLastStep } from '../input/focus'
  import { Form } from '../input/form.svelte'
  import { onEnter } from '../input/hotkeys'
  import LiveDice from '../notes/LiveDice.svelte'
  import { openCharacter, setHidden } from '../people/open'
  import { conditionsOn, people } from '../people/people.svelte'
  import Counter from './Counter.svelte'
  import DamageDice from './DamageDice.svelte'
  import { echoOf } from './echo'

  /** Anyone's numbers, attacks and counters, and the roll that is made from them. */
  const { one }: { one: GmCharacter } = $props()

  interface Draft extends Pick<Fields<'character.roll'>, 'target' | 'visibility'> {
    /** Its name, or null for a plain roll. Until the GM chooses, it is their first attack in a fight. */
    attack?: string | null | undefined
    at?: string | undefined
    with: string[]
    extraDice: number
    modifier?: number | null
    title: string
  }
  const form = new Form(
    (): Draft => ({ with: [], extraDice: 0, title: '' }),
    () => ['roll', 'characters', one.id],
  )
  const draft = form.fields
  let damageDice = $state('')

  const { id, name, hidden, health, stats, notes } = $derived(one)
  const rules = $derived(host.campaign.rolls)
  const isFighting = $derived(host.campaign.fight !== null)

  const numbers = $derived(
    Object.entries(stats.numbers).map(([name, value]) => ({
      name,
      words: `${name} ${typeof value === 'number' ? numeral(value) : value}`,
      adds: Boolean(rules) && typeof value === 'number' && !one.defenses.includes(name),
    })),
  )
  const added = $derived(numbers.filter(({ adds }) => adds))
  const attack = $derived(
    rules
      ? stats.attacks.find(({ name }) => (draft.attack === undefined ? isFighting : name === draft.attack))
      : undefined,
  )
  const at = $derived(attack && host.characters.get(draft.at ?? '')?.id)
  const among = $derived(attack ? people.onStage.map((other) => other.id) : [])

  const check = $derived({
    character: id,
    with: attack ? [] : draft.with.filter((name) => name in stats.numbers),
    modifier: draft.modifier ?? 0,
    extraDice: draft.extraDice,
  })
  const target = $derived(attack ? undefined : (draft.target ?? undefined))
  const odds = liveQuery(() =>
    rules ? { type: 'roll-terms', ...check, target, attack: attack?.name, at, among } : null,
  )

  function chanceAt(foe: string): string | undefined {
    const chance = odds.value?.chances[foe]
    return typeof chance === 'number' ? percent(chance) : undefined
  }

  function fields(dice: string | undefined): Fields<'character.roll' | 'character.attack'> {
    const common = { ...check, dice, visibility: draft.visibility }
    return attack
      ? ({ ...common, attack: attack.name, target: at, damageDice: damageDice.trim() || undefined } as typeof common)
      : { ...common, target, title: draft.title }
  }

  /** The weapon and the target stay for the next turn. */
  function rolled(): void {
    const kept = { attack: draft.attack ?? undefined, at: draft.at }
    clear()
    Object.assign(draft, kept)
    forgetFallen()
  }

  function forgetFallen(): void {
    if (!people.onStage.some((other) => other.id === draft.at && !other.down)) draft.at = undefined
  }
  forgetFallen()

  function clear(): void {
    form.reset()
    damageDice = ''
  }

  /** A click goes on to the dice box, so that digits typed next do not choose someone else. */
  function set(changes: Partial<Draft>): void {
    Object.assign(draft, changes)
    toLastStep()
  }

  function toggle(number: string): void {
    const others = check.with.filter((name) => name !== number)
    set({ attack: null, with: others.length < check.with.length ? others : [...others, number] })
  }

  /** Steps through the attacks, and then the plain roll. */
  function arrow(event: KeyboardEvent): void {
    const move = { ArrowDown: 1, ArrowUp: -1 }[event.key]
    if (!move) return
    event.preventDefault()
    const all = [...stats.attacks.map(({ name }) => name), null]
    draft.attack = all.at((all.indexOf(attack?.name ?? null) + move) % all.length)
  }
</script>

<DeskFrame draft={{ clear }}>
  {#snippet head()}
    {#if health}<Health {health} />{/if}
    <span class="grow clip small conditions"><Words text={conditionsOn(one)} /></span>
    {#if hidden}<button class="secret" title="Hidden from the players" onclick={() => setHidden(id, false)}>
        Reveal
      </button>{/if}
    <button onclick={() => openWound([id])}>Wound</button>
    <button onclick={() => openCharacter(id)}>Edit <kbd>S</kbd></button>
  {/snippet}

  {#snippet choose()}
    {const shown = $derived(dotted(...numbers.map(({ adds, words }) => !adds && words)))}
    {#if shown}<p class="muted"><Words text={shown} /></p>{/if}
    {#if stats.attacks.length > 0}
      <div class="attacks" role="group" aria-label="Attacks">
        {#each stats.attacks as each (each.name)}
          <button aria-pressed={each === attack} disabled={!rules} onclick={() => set({ attack: each.name })}>
            <b class="grow clip"><Words text={each.name} /></b>
            {rules?.numbers === 'add' ? signed(each.bonus) : numeral(each.bonus)}
            <span class="muted">{each.damage}</span>
          </button>
        {/each}
      </div>
    {/if}
    {#if rules && stats.attacks.length + added.length > 0}
      <div class="row wrap chips" role="group" aria-label="Rolls with">
        <button aria-pressed={!attack && check.with.length === 0} onclick={() => set({ attack: null, with: [] })}>
          Plain roll
        </button>
        {#each added as { name, words } (name)}
          <button aria-pressed={check.with.includes(name)} onclick={() => toggle(name)}><Words text={words} /></button>
        {/each}
      </div>
    {:else if numbers.length + stats.attacks.length + stats.counters.length === 0}
      <p class="muted">Edit gives them numbers, attacks and counters.</p>
    {/if}
    <div class="row wrap counters">
      {#each stats.counters as counter (counter.name)}<Counter character={id} {counter} />{/each}
    </div>
    <p class="notes" dir="auto"><LiveDice text={notes} label={name} /></p>
  {/snippet}

  {#snippet terms()}
    {#if rules}
      {#if attack}
        <div class="row wrap chips">
          <TargetPicker
            atHand={likelyTargets(id)}
            picked={at ? [{ character: at }] : []}
            note={chanceAt}
            onpick={({ character }) => (draft.at = character)}
            ondone={toLastStep}
          />
        </div>
      {:else}
        <div class="row chips">
          <input
            class="grow"
            aria-label="What it is for"
            data-field="title"
            placeholder="What it is for"
            maxlength={LIMITS.name}
            autocomplete="off"
            bind:value={draft.title}
            onkeydown={onEnter(toLastStep)}
          />
          <input
            type="number"
            aria-label="Against"
            data-field="target"
            placeholder="vs {rules.target ?? ''}"
            bind:value={draft.target}
            onkeydown={onEnter(toLastStep)}
          />
        </div>
      {/if}
      <div class="row wrap chips">
        <button data-repeats aria-pressed={draft.extraDice > 0} onclick={() => set({ extraDice: draft.extraDice + 1 })}>
          {draft.extraDice > 1 ? `${draft.extraDice} bonus dice` : 'Bonus die'}
        </button>
        <button data-repeats aria-pressed={draft.extraDice < 0} onclick={() => set({ extraDice: draft.extraDice - 1 })}>
          {draft.extraDice < -1 ? `${-draft.extraDice} penalty dice` : 'Penalty die'}
        </button>
        <input
          type="number"
          aria-label="Modifier"
          placeholder="± 0"
          bind:value={draft.modifier}
          onkeydown={onEnter(toLastStep)}
        />
        <Secrecy bind:visibility={draft.visibility} {hidden} plain />
      </div>
      <div class="sum" role="status">
        {#if odds.error}
          <p class="bad small">{odds.error}</p>
        {:else if odds.value}
          {const { sum, chance, damage } = $derived(odds.value)}
          <p>
            <Words text={sum} />{#if chance !== null}&ensp;<b>{percent(chance)}</b>{/if}
          </p>
          {#if damage}
            <p class="row muted small">
              <span class="grow">{damage}</span>
              {#if typeof attack?.damage === 'string'}
                <DamageDice bind:value={damageDice} ondone={toLastStep} />
              {/if}
            </p>
          {/if}
        {/if}
      </div>
    {/if}
  {/snippet}

  {#snippet commit()}
    {#if rules}
      <RollBox
        type={attack ? 'character.attack' : 'character.roll'}
        {fields}
        echo={({ result }) => echoOf(result, Boolean(attack))}
        hint={attack && !at
          ? 'Choose a target'
          : rules.numbers === 'pool'
            ? 'Faces, or successes'
            : 'Faces, or their sum'}
        submit={attack ? 'Attack' : 'Try'}
        disabled={Boolean(attack && !at)}
        ondone={rolled}
        onkeydown={(event, empty) => empty && arrow(event)}
      />
    {/if}
  {/snippet}
</DeskFrame>

<style>
  .conditions {
    color: var(--spark);
  }
  .attacks {
    display: grid;
    grid-template-columns: repeat(auto-fill, minmax(15rem, 1fr));
    gap: 0.35rem;
  }
  .attacks button {
    gap: 0.8em;
    min-height: 2.4rem;
    text-align: start;
  }
  .chips {
    flex: none;
    gap: 0.35rem;
  }
  .chips > :global(button) {
    max-width: 100%;
    padding-inline: 0.6em;
  }
  .counters {
    gap: 0.2rem 1.2rem;
  }
  .notes {
    overflow-wrap: anywhere;
    white-space: pre-line;
  }
  input:not(.grow) {
    width: 5.2rem;
  }
  .sum {
    margin-top: auto;
  }
</style>
