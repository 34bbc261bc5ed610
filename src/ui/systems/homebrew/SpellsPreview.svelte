<script lang="ts">
  import { count, dotted } from '../../../core/words'
  import type { FoundOf, RoleOf } from '../../../formats/records'
  import type { Given } from '../../../host/contract'
  import { SPELL_WORD, SPELL_WORDS } from '../../../systems/homebrew/words'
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
    attack: 'Is an attack',
    save: 'Save',
    effect: 'Modifiers',
    text: 'Its text',
    notes: 'Add to the text',
    unused: 'Leave out',
  }

  const games = liveQuery(() => ({ type: 'homebrew.games' }))
  const lists = $derived(games.value?.filter(({ game }) => game.workings.kind === 'list') ?? [])
  let wanted = $state<string>()
  const into = $derived(lists.find(({ id }) => id === wanted) ?? lists[0])
  const numbers = $derived(into?.game.sheet.filter(({ choices }) => choices.length === 0) ?? [])
  /** What this game calls each word that it lacks. */
  let words = $state<Record<string, string>>({})

  function describe({
    tier,
    tag,
    lasts,
    maintained,
    damage,
    healing,
    attack,
    save,
    effect,
    text,
  }: FoundOf<'spells'>): [string, string] {
    const line = dotted(
      `Level ${tier}`,
      tag,
      lasts,
      maintained && 'maintained',
      damage && `damage ${damage}`,
      healing && `heals ${healing}`,
      attack && 'an attack',
      save && `${save.number} save for ${save.success}`,
      effect,
    )
    return [line, text]
  }

  function wordsLacked(found: FoundOf<'spells'>[]): string[] {
    const used = found.flatMap(
      ({ damage, healing, attack, save }) => [damage, healing, attack, save?.target].join().match(SPELL_WORD) ?? [],
    )
    return [...new Set(used)].filter((word) => !numbers.some(({ id }) => id === word))
  }

  async function keep(found: FoundOf<'spells'>[]): Promise<unknown> {
    if (!into) return false
    const { id, game } = into
    const done = await send({
      type: 'homebrew.spells',
      game: id,
      spells: found.map(({ problems, ...spell }) => spell),
      words,
    })
    if (done) notify(`${game.name} has ${count(done.result.spells, 'spell')}. Choose on each sheet which are known.`)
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
    {#each into ? wordsLacked(found) : [] as word (word)}
      <label class="row">
        <span class="whole">For {SPELL_WORDS[word]}, use</span>
        <select required bind:value={() => words[word] ?? '', (id) => (words[word] = id)}>
          <option value="" disabled>Choose…</option>
          {#each numbers as { id, name } (id)}
            <option value={id}>{name}</option>
          {/each}
          <option value="1">Always 1</option>
        </select>
      </label>
    {/each}
  {/snippet}
</RecordsPreview>
