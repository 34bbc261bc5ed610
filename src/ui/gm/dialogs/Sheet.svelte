<script lang="ts">
  import { untrack } from 'svelte'
  import { loadGame } from '../games.svelte'
  import { ask, shown } from '../host.svelte'
  import { selection } from '../selection.svelte'
  import SheetForm, { type Draft } from './SheetForm.svelte'

  /** Fetches a sorcerer's sheet, or a blank one if `id` is null, and hands it to the form. */
  const { id, close }: { id: string | null; close: () => void } = $props()

  async function load(sorcerer: string | null): Promise<Draft | null> {
    const answer = sorcerer ? await ask({ type: 'sorcerer', sorcerer }) : null
    if (answer && !answer.ok) return null
    const system = answer?.value.system ?? selection.sorcerer?.system ?? shown.app.games[0]?.id ?? ''
    const blank = (await loadGame(system))?.blankSheet() ?? {}
    return (answer?.value as Draft | undefined) ?? { name: '', role: 'player', hidden: false, system, sheet: blank }
  }
  const loading = untrack(() => load(id))
</script>

{#await loading then saved}
  {#if saved}<SheetForm {id} {saved} {close} />{/if}
{/await}
