<script lang="ts">
  import type { FoundOf } from '../../../formats/records'
  import { keepFoes } from '../drop/foes'
  import { request } from '../host.svelte'
  import { STAT_BLOCK } from '../input/files'
  import { notify } from '../dialogs/notices.svelte'

  /** A button for each stat block in a page's Markdown. */
  const { text }: { text: string } = $props()

  const reading = $derived(STAT_BLOCK.test(text) ? request('readRecords', 'foes', [{ text }], {}) : undefined)

  /** A page may well mention health and nothing else. */
  const isBlock = ({ health, stats }: FoundOf<'foes'>): boolean =>
    health !== null && Object.keys(stats.numbers).length + stats.attacks.length > 0

  async function save(foe: FoundOf<'foes'>): Promise<void> {
    if ((await keepFoes([foe])) && foe.problems.length > 0) notify(foe.problems.join(' '), 'warning')
  }
</script>

{#await reading then answer}
  {#if answer?.ok}
    <div class="row wrap">
      {#each (answer.value.found as FoundOf<'foes'>[]).filter(isBlock) as foe (foe.name)}
        <button class="slim small" onclick={() => save(foe)}>Save {foe.name} as a foe</button>
      {/each}
    </div>
  {/if}
{/await}
