<script lang="ts">
  import Plus from '~icons/lucide/plus'
  import type { GmCharacter } from '../../../core/characters/gm-view'

  /** A button to target each fighter. With `picked`, each is a toggle. */
  interface Props {
    fighters: GmCharacter[]
    picked?: (id: string) => boolean
    onpick: (id: string) => void
  }
  const { fighters, picked, onpick }: Props = $props()
</script>

{#each fighters as { id, name, hidden } (id)}
  <button
    type="button"
    class={['slim', { quiet: !picked }]}
    title={name}
    aria-label={picked ? name : `Aim at ${name}`}
    aria-pressed={picked?.(id)}
    onclick={() => onpick(id)}
  >
    {#if !picked}<Plus />{/if}<bdi class={['clip', { secret: hidden }]}>{name}</bdi>
  </button>
{/each}

<style>
  button {
    gap: 0.15em;
    max-width: 8rem;
    min-height: 24px;
    padding-inline: 0.4em;
  }
</style>
