<script lang="ts">
  import FlameKindling from '~icons/lucide/flame-kindling'
  import { LIMITS } from '../../core/words'
  import Notices from './dialogs/Notices.svelte'
  import { attempt, request, host } from './host.svelte'

  const { recent, demos, monitors } = $derived(host.app)
  let name = $state('')
  let path = $state('')

  function submitting(act: () => unknown): (event: SubmitEvent) => void {
    return (event) => {
      event.preventDefault()
      act()
    }
  }

  // A file that will not open is explained in the banner above.
  const openFile = (file: string | null): unknown => request('openCampaign', file)
</script>

<main class="scroll">
  <div class="sheet">
    <header>
      <h1 class="row"><FlameKindling />Cresset</h1>
      <p class="muted">A GM screen for tabletop sorcery. It keeps the books, and saves as you play.</p>
    </header>

    <section class="stack">
      <h2>Your campaign</h2>
      <form class="row" onsubmit={submitting(() => attempt('newCampaign', name, null))}>
        <input
          class="grow"
          aria-label="Campaign name"
          placeholder="Name a new campaign"
          required
          maxlength={LIMITS.name}
          bind:value={name}
          {@attach (field) => field.focus()}
        />
        <button class="primary">Begin</button>
      </form>
      {#if monitors}
        <button onclick={() => openFile(null)}>Open a campaign file…</button>
      {:else}
        <form class="row" onsubmit={submitting(() => openFile(path.trim().replace(/^"(.*)"$/, '$1')))}>
          <input
            class="grow"
            aria-label="Campaign file"
            placeholder="Or the path of a .cresset file"
            required
            bind:value={path}
          />
          <button>Open</button>
        </form>
      {/if}
      <h3>Recent</h3>
      <ul>
        {#each recent as { file, name: title } (file)}
          <li>
            <button class="item two" onclick={() => openFile(file)}>
              <span class="clip">{title}</span><span class="muted small path">{file}</span>
            </button>
          </li>
        {:else}
          <li class="muted">Campaigns that you open are listed here.</li>
        {/each}
      </ul>
    </section>

    <section class="stack">
      <h2>Or try one in mid-play</h2>
      {#each demos as demo (demo.id)}
        <button class="two demo" onclick={() => attempt('newCampaign', '', demo.id)}>
          <span class="serif">{demo.title}</span><span class="muted small">Demo: {demo.name}</span>
        </button>
      {/each}
    </section>
    <Notices />
  </div>
</main>

<style>
  main {
    display: grid;
    grid-area: top / top / desk / side;
    background: radial-gradient(60% 45% at 50% 108%, var(--ember), transparent);
  }
  .sheet {
    display: grid;
    grid-template-columns: 3fr 2fr;
    gap: 1.6rem 3rem;
    width: 54rem;
    margin: auto;
    padding: 1rem;
  }
  header {
    grid-column: 1 / -1;
  }
  h1 {
    gap: 0.25em;
    font-size: 3.4rem;
  }
  h1 :global(svg) {
    color: var(--fire);
    font-size: 0.8em;
  }
  h3 {
    margin-top: 0.6rem;
  }
  button.two {
    display: grid;
    justify-content: stretch;
    gap: 0;
    text-align: start;
  }
  /* Never clipped: its end tells two campaigns of one name apart. */
  .path {
    white-space: normal;
    overflow-wrap: anywhere;
  }
  .demo {
    padding: 0.35rem 0.9rem;
    background: var(--surface);
  }
  .demo .serif {
    font-size: 1.3rem;
  }
</style>
