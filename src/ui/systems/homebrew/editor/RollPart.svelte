<script lang="ts">
  import type { GameDocument, Outcome } from '../../../../systems/homebrew/document'
  import { MOST, type ROLL_KINDS } from '../../../../systems/homebrew/words'
  import Check from '../../../widgets/Check.svelte'
  import GameField from './GameField.svelte'
  import List from './List.svelte'
  import Spends from './Spends.svelte'

  let { game = $bindable() }: { game: GameDocument } = $props()

  const { roll } = $derived(game)
  const pool = $derived(roll.kind === 'pool')
  const KINDS: Record<(typeof ROLL_KINDS)[number], string> = { none: 'None', sum: 'Dice and terms', pool: 'A pool' }
  const FLAGS = [
    ['works', 'It works'],
    ['refund', 'Costs nothing'],
    ['mark', 'Gains a Mark'],
  ] as const
  const among = (none: string, items: { id: string; name: string }[]): [string, string][] => [
    ['', none],
    ...items.map(({ id, name }): [string, string] => [id, name]),
  ]
  const blank = (): Outcome => ({
    name: '',
    when: roll.kind === 'none' ? 'tier >= 3' : 'margin < 0',
    works: roll.kind === 'none',
    refund: false,
    spends: [],
    table: '',
    mark: false,
    lostUntil: '',
    effect: '',
  })
</script>

<div class="fields">
  <GameField label="Roll" path="roll.kind" choices={KINDS} bind:value={roll.kind} />
  {#if roll.kind !== 'none'}
    <GameField
      label="Dice"
      path="roll.dice"
      span={2}
      placeholder={pool ? '(level + 2)d6' : '1d20 + level'}
      bind:value={roll.dice}
    />
    <GameField
      label={pool ? 'Successes needed' : 'Against'}
      path="roll.target"
      placeholder="10 + tier"
      bind:value={roll.target}
    />
    {#if pool}<GameField label="A success is, at least" path="roll.hit" number bind:value={roll.hit} />{/if}
    <GameField
      label="Rolled only when"
      path="roll.when"
      span={2}
      placeholder="Always, or such as tier > 0"
      bind:value={roll.when}
    />
  {/if}
</div>
<h3>Outcomes</h3>
<p class="muted small">
  The first that holds is what follows. With none, a cast works{roll.kind === 'none'
    ? ''
    : ` if it reaches its target. Use total, target, margin and ${pool ? 'ones' : 'natural'}`}.
</p>
<List bind:items={game.outcomes} path="outcomes" noun="an outcome" most={MOST.outcomes} {blank}>
  {#snippet fields(outcome, at)}
    <GameField label="Name" path="{at}.name" bind:value={outcome.name} />
    <GameField label="When" path="{at}.when" span={3} placeholder="natural == 1" bind:value={outcome.when} />
    <GameField label="Roll on" path="{at}.table" choices={among('No table', game.tables)} bind:value={outcome.table} />
    <GameField
      label="Lost until"
      path="{at}.lostUntil"
      choices={among('Not lost', game.rests)}
      bind:value={outcome.lostUntil}
    />
    <GameField
      label="Effect on the caster"
      path="{at}.effect"
      span={2}
      placeholder="-1 until dawn; 1d4 damage"
      bind:value={outcome.effect}
    />
    {#each FLAGS as [flag, label] (flag)}
      <Check {label} bind:checked={() => outcome[flag], (on) => (outcome[flag] = Boolean(on))} />
    {/each}
    <Spends bind:spends={outcome.spends} path={at} {game} />
  {/snippet}
</List>
