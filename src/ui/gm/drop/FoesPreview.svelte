<script lang="ts">
  import { dotted, signed } from '../../../core/words'
  import type { FoundOf, RoleOf } from '../../../formats/records'
  import type { Given } from '../../../host/contract'
  import { liveQuery, send } from '../host.svelte'
  import { committing } from '../input/type-ahead'
  import { keepFoes } from './foes'
  import RecordsPreview from './RecordsPreview.svelte'

  const { given, close }: { given: Given[]; close: () => void } = $props()

  const ROLES: Record<RoleOf<'foes'>, string> = {
    name: 'Name',
    health: 'Health',
    number: 'A number',
    numbers: 'Several numbers',
    counter: 'A counter',
    attacks: 'Attacks',
    bonus: 'Attack’s bonus',
    damage: 'Attack’s damage',
    notes: 'Notes',
    unused: 'Leave out',
  }

  const saved = liveQuery(() => ({ type: 'foes' }))

  function describe({ health, stats: { numbers, attacks, counters }, notes }: FoundOf<'foes'>): [string, string] {
    const line = dotted(
      health !== null && `Health ${health}`,
      ...Object.entries(numbers).map((pair) => pair.join(' ')),
      ...counters.map(({ name, max }) => `${name} ${max}`),
      ...attacks.map(({ name, bonus, damage }) => `${name} ${signed(bonus)}${damage ? `, ${damage}` : ''}`),
    )
    return [line, notes]
  }

  async function play(found: FoundOf<'foes'>[]): Promise<void> {
    const [prep] = (await keepFoes(found)) ?? []
    if (prep && (await send({ type: 'prep.play', prep }))) close()
  }
</script>

<RecordsPreview kind="foes" {given} roles={ROLES} held={saved.value ?? []} {describe} keep={keepFoes}>
  {#snippet children(found)}
    <span class="grow muted small">They are saved under Prep, unseen by the players.</span>
    {#if found.length === 1}
      <button type="button" onclick={committing(() => play(found))}>Import and put in play</button>
    {/if}
  {/snippet}
</RecordsPreview>
