<script lang="ts">
  import { count, dotted } from '../../../core/words'
  import type { FoundOf, RoleOf } from '../../../formats/records'
  import type { Given } from '../../../host/contract'
  import { SPELL_WORDS, withSpells, wordsLacked } from '../../../systems/homebrew/add-spells'
  import { MOST } from '../../../systems/homebrew/words'
  import { notify } from '../../gm/dialogs/notices.svelte'
  import RecordsPreview from '../../gm/drop/RecordsPreview.svelte'
  import { liveQuery, send } from '../../gm/host.svelte'

  const { given }: { given: Given[] } = $props()

  const ROLES: Record<RoleOf<'spells'>, string> = {
    name: 'Name',
    tier: 'Level',
    tag: 'School or tag',
    lasts: 'Duration',
    maintained: 'Concentration',
    damage: 'Damage',
    healing: 'Healing',
    save: 'Save',
    text: 'Its text',
    notes: 'Add to the text',
    unused: 'Leave out',
  }

  const games = liveQuery(() => ({ type: 'homebrew.games' }))
  const lists = $derived(games.value?.filter(({ game }) => game.workings.kind === 'list') ?? [])
  let wanted = $state<string>()
  const into = $derived(lists.find(({ id }) => id === wanted) ?? lists[0])
  /** What this game calls each word that it lacks. */
  let words = $state<Record<string, string>>({})

  function describe({
    tier,
    tag,
    lasts,
    maintained,
    damage,
    healing,
    save,
    text,
  }: FoundOf<'spells'>): [string, string] {
    const line = dotted(
      `Level ${tier}`,
      tag,
      lasts,
      maintained && 'maintained',
      damage && `damage ${damage}`,
      healing && `heals ${healing}`,
      save && `${save.number} save for ${save.success}`,
    )
    return [line, text]
  }

  async function keep(found: FoundOf<'spells'>[]): Promise<unknown> {
    if (!into) return false
    const { id, game: was } = into
    const game = withSpells(
      was,
      found.map(({ problems, ...spell }) => spell),
      words,
    )
    const total = game.workings.spells.length
    if (total > MOST.spells)
      return notify(`A game takes ${count(MOST.spells, 'spell')}, and ${was.name} would have ${total}.`, 'refusal')
    const done = await send({ type: 'homebrew.keep', id, game })
    if (done) notify(`${was.name} has ${count(total, 'spell')}. Choose on each sheet which are known.`)
    return done
  }
</script>

<RecordsPreview kind="spells" {given} roles={ROLES} held={into?.game.workings.spells ?? []} {describe} {keep}>
  {#snippet children(found)}
    <label class="row">
      <span class="whole">Into</span>
      <select bind:value={() => into?.id, (id) => ([wanted, words] = [id, {}])}>
        {#each lists as { id, game, kept } (id)}<option value={id}>{game.name}{kept ? '' : ' (preset)'}</option>{/each}
      </select>
    </label>
    {#each into ? wordsLacked(into.game, found) : [] as word (word)}
      <label class="row">
        <span class="whole">For {SPELL_WORDS[word]}, use</span>
        <select required bind:value={() => words[word] ?? '', (id) => (words[word] = id)}>
          <option value="" disabled>Choose…</option>
          {#each into?.game.sheet.filter(({ choices }) => choices.length === 0) ?? [] as { id, name } (id)}
            <option value={id}>{name}</option>
          {/each}
          <option value="1">Always 1</option>
        </select>
      </label>
    {/each}
  {/snippet}
</RecordsPreview>
