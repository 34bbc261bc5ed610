<script lang="ts">
  import type { GmOwed } from '../../../core/owed/view'
  import type { AnyCommand } from '../../../host/games/rulebook'
  import { openLater } from '../dialogs/overlays.svelte'
  import { host, send } from '../host.svelte'

  /** The buttons on a row that belongs to no game. */
  const { owed }: { owed: GmOwed } = $props()

  const answers = $derived.by((): Record<string, AnyCommand> => {
    const row = { owed: owed.id }
    if (owed.data.type === 'recovery') return { Recover: { type: 'owed.recover', ...row } }
    if (owed.data.type === 'hit')
      return { Miss: { type: 'owed.hit', ...row, hit: false }, Hit: { type: 'owed.hit', ...row, hit: true } }
    const type = 'owed.concentration'
    return { Drop: { type, ...row, drop: true }, Keep: { type, ...row, drop: false } }
  })
</script>

{#each Object.entries(answers) as [label, command] (label)}
  <button type="button" class="slim" onclick={() => send(command)}>{label}</button>
{/each}
{#if 'Keep' in answers && host.campaign.settings.base !== 'diceless'}
  <button type="button" class="slim" onclick={() => openLater(import('./RollToKeep.svelte'), { owed })}>Roll…</button>
{/if}
