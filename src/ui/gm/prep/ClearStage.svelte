<script lang="ts">
  import X from '~icons/lucide/x'
  import { SvelteSet } from 'svelte/reactivity'
  import Check from '../../widgets/Check.svelte'
  import { notices } from '../dialogs/notices.svelte'
  import { host, livePreview, send } from '../host.svelte'
  import { committing } from '../input/type-ahead'
  import { selection } from '../selection.svelte'

  const offer = livePreview(() => ({ type: 'scene.clear' }))
  const { characters, clocks } = $derived(offer.value?.result ?? { characters: [], clocks: [] })
  const staying = { characters: new SvelteSet<string>(), clocks: new SvelteSet<string>() }
  const going = (kind: keyof typeof staying, ids: string[]): string[] => ids.filter((id) => !staying[kind].has(id))

  const clear = committing(async () => {
    const leaving = going('characters', characters)
    const done = await send({ type: 'scene.clear', characters: leaving, clocks: going('clocks', clocks) })
    if (done) notices.sceneEndedIn = null
    if (done && leaving.includes(selection.chosen?.id ?? '')) selection.chosen = undefined
  })
</script>

{#snippet choices(kind: keyof typeof staying, legend: string, ids: string[])}
  {#if ids.length > 0}
    <fieldset>
      <legend>{legend}</legend>
      <div class="row wrap">
        {#each host.campaign[kind].filter(({ id }) => ids.includes(id)) as { id, name } (id)}
          <Check
            label={name}
            bind:checked={() => !staying[kind].has(id), (goes) => staying[kind][goes ? 'delete' : 'add'](id)}
          />
        {/each}
      </div>
    </fieldset>
  {/if}
{/snippet}

{#if characters.length + clocks.length > 0}
  <section class="stack" aria-label="After the scene">
    <div class="stack scroll">
      {@render choices('characters', 'Send offstage', characters)}
      {@render choices('clocks', 'End these progress clocks', clocks)}
    </div>
    <div class="row">
      <button class="primary grow" onclick={clear}>Clear the stage</button>
      <button class="quiet" aria-label="Leave them" onclick={() => (notices.sceneEndedIn = null)}><X /></button>
    </div>
  </section>
{/if}

<style>
  section {
    flex: none;
    margin-inline: 0.35rem;
    padding: 0.55rem 0.75rem;
    border: 1px solid var(--fire);
    border-radius: var(--radius);
    background: var(--raised);
  }
  .scroll {
    max-height: 40vh;
  }
  .wrap {
    row-gap: 0;
  }
</style>
