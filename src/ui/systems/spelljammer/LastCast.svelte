<script lang="ts">
  import Eye from '~icons/lucide/eye'
  import SumLine from '../../gm/desk/SumLine.svelte'
  import { send } from '../../gm/host.svelte'
  import { hotkey } from '../../gm/input/hotkeys'
  import Words from '../../widgets/Words.svelte'
  import Damage from './Damage.svelte'
  import { SYSTEM, type Mage, type CastState } from './draft.svelte'
  import { hiding, spendPool } from './steps'

  const { sorcerer, castState }: { sorcerer: Mage; castState: CastState } = $props()

  const { last, offer } = $derived(castState)
</script>

<section class="small" aria-label="Last cast">
  {#if last}
    <p class="story"><Words text={last.story} /></p>
    {#each last.lines as line, index (index)}<p class="muted"><Words text={line} /></p>{/each}
    {#if last.shares.length > 1 && last.shares.some(({ target, total }) => target || total !== null)}
      <ul class="row wrap muted" aria-label="Shares">
        {#each last.shares as { target, words, total }, index (index)}
          <li>
            <bdi>{target || `#${index + 1}`}</bdi>
            {words}{#if total !== null}&nbsp;= <b>{total}</b>{/if}
          </li>
        {/each}
      </ul>
    {/if}
    {#if last.damageToRoll}<Damage sorcerer={sorcerer.id} {last} />{/if}
    <div class="row wrap">
      {#if offer}
        <button class="slim offer" onclick={() => spendPool(sorcerer.id, offer.id)} {@attach hotkey('Y')}>
          Spend {offer.shortfall} from the Spell Pool <kbd aria-hidden="true">Y</kbd>
        </button>
        <button
          class="slim"
          onclick={() =>
            send({
              type: 'spelljammer.decline',
              sorcerer: sorcerer.id,
              owed: offer.id,
              visibility: hiding(sorcerer.id).visibility,
            })}
        >
          Let it miss
        </button>
      {/if}
      {#if last.unnoticed}
        <button
          class="slim secret"
          title="The players have not been told of this cast. Reveal it."
          onclick={() => send({ type: 'journal.reveal', entries: [last.entry] })}
        >
          <Eye />Someone noticed
        </button>
      {/if}
    </div>
  {:else}
    <p>Sorcery: d100<SumLine sum={sorcerer.skill} system={SYSTEM} follows /></p>
  {/if}
</section>

<style>
  section {
    display: grid;
    flex: none;
    gap: 0.15rem;
    padding-top: 0.4rem;
    border-top: 1px solid var(--line);
    overflow-wrap: anywhere;
  }
  .story {
    font-size: 0.94rem;
  }
  ul {
    gap: 0 0.9rem;
  }
  div {
    margin-top: 0.2rem;
  }
  .offer {
    border-color: var(--spark);
  }
</style>
