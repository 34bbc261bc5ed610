<script lang="ts">
  import { untrack } from 'svelte'
  import { sameName } from '../../../../core/words'
  import type { Given } from '../../../../host/contract'
  import type { GameDocument } from '../../../../systems/homebrew/document'
  import { confirm } from '../../../gm/dialogs/confirm'
  import Dialog from '../../../gm/dialogs/Dialog.svelte'
  import ReadAs from '../../../gm/drop/ReadAs.svelte'
  import { ask, liveQuery } from '../../../gm/host.svelte'
  import { hasDraft } from '../../../gm/input/drafts.svelte'
  import { blankGame } from './blanks'
  import { gameDraftKey } from './context'
  import { gameIn } from './files'
  import GameForm from './GameForm.svelte'

  interface Props {
    first: string | null
    /** A game file to load. */
    given?: Given[]
    onkept?: ((id: string) => void) | undefined
    close: () => void
  }
  let { first, given = [], onkept, close }: Props = $props()

  const games = liveQuery(() => ({ type: 'homebrew.games' }))
  let wanted = $state(untrack(() => first))
  /** The last file loaded, until another game is chosen. */
  let loaded = $state.raw<GameDocument>()
  const saved = $derived(games.value?.find(({ id }) => id === wanted))
  const id = $derived(saved?.id ?? null)

  /** A file with the name of a game that is kept is a new edition of it. */
  async function load(file: Given): Promise<void> {
    const [game, all] = await Promise.all([gameIn(file), ask({ type: 'homebrew.games' })])
    if (!game || !all.ok) return
    const into = all.value.find((one) => one.kept && sameName(one.game.name, game.name))?.id ?? null
    const replaces = hasDraft(gameDraftKey(into, into !== null))
    if (replaces && !(await confirm('This replaces your unkept changes.', 'Replace them', false))) return
    wanted = into
    loaded = game
  }

  $effect(() => void (given[0] && load(given[0])))

  function kept(game: string): void {
    onkept?.(game)
    close()
  }
</script>

<Dialog title="A game of your own" width={92} height={60}>
  {#snippet tools()}
    <select
      aria-label="The game to edit"
      data-first
      bind:value={() => id, (chosen) => ([wanted, loaded, given] = [chosen, undefined, []])}
    >
      {#each games.value ?? [] as one (one.id)}<option value={one.id}>
          {one.game.name}{one.kept ? '' : ' (preset)'}
        </option>{/each}
      <option value={null}>A new game</option>
    </select>
    <ReadAs kind="game" {given} take={(next) => (given = next)} />
  {/snippet}
  {#if games.value}
    {#key id}{#key loaded}
        <GameForm {id} {loaded} saved={saved?.game ?? blankGame()} isKept={saved?.kept ?? false} onkept={kept} />
      {/key}{/key}
  {/if}
</Dialog>

<style>
  select {
    max-width: 18rem;
  }
</style>
