<script lang="ts">
  import X from '~icons/lucide/x'
  import { LIMITS } from '../../../core/words'
  import Portrait from '../../widgets/Portrait.svelte'
  import { notify } from '../dialogs/notices.svelte'
  import { host, send, type Fields } from '../host.svelte'
  import { onEnter } from '../input/hotkeys'

  const { pictures, characters, display } = $derived(host.campaign)
  const faces = $derived(characters.filter(({ portrait, presence }) => portrait && presence === 'table'))

  async function setCaption(picture: string, field: HTMLInputElement): Promise<void> {
    if (!(await send({ type: 'picture.caption', picture, caption: field.value })))
      field.value = pictures.find(({ id }) => id === picture)?.caption ?? ''
  }

  async function remove(picture: string, name: string): Promise<void> {
    if (await send({ type: 'picture.remove', picture })) notify(`${name} is removed. Undo brings it back.`)
  }
</script>

{#snippet show(image: string | null, what: Fields<'picture.show'>)}
  {const isUp = $derived(image === display.picture)}
  <button
    class={{ primary: isUp }}
    onclick={() => send({ type: 'picture.show', ...(isUp ? { picture: null } : what) })}
  >
    {isUp ? 'Take down' : 'Show'}
  </button>
{/snippet}

<section class="stack scroll" aria-label="Pictures">
  <h3>Pictures</h3>
  {#each pictures as { id, name, caption, image } (id)}
    <div class="picture" role="group" aria-label={name}>
      <img src="image/{image}" alt="" title={name} loading="lazy" decoding="async" />
      <button class="slim remove" aria-label="Remove" title="Remove" onclick={() => remove(id, name)}><X /></button>
      <div class="row">
        <input
          class="grow small"
          aria-label="Caption"
          title="Players read the caption, and never the file’s name"
          placeholder="Caption…"
          maxlength={LIMITS.name}
          value={caption}
          onchange={({ currentTarget }) => setCaption(id, currentTarget)}
          onkeydown={onEnter(() => (document.activeElement as HTMLElement).blur())}
        />
        {@render show(image, { picture: id })}
      </div>
    </div>
  {/each}
  {#each faces as { id, name, portrait, hidden } (id)}
    <div class="row" role="group" aria-label="Portrait of {name}">
      <Portrait image={portrait} />
      <bdi class={['grow clip', { secret: hidden }]}>{name}</bdi>
      {@render show(portrait, { character: id })}
    </div>
  {/each}
</section>

<style>
  section {
    --portrait: var(--control);
    padding-top: 0.3rem;
  }
  .picture {
    display: grid;
    position: relative;
    flex: none;
    gap: 0.3rem;
    padding: 3px;
    content-visibility: auto;
    contain-intrinsic-size: auto 11rem;
  }
  img {
    width: 100%;
    height: 8.5rem;
    border-radius: var(--radius);
    background: var(--ground);
    object-fit: contain;
  }
  .remove {
    position: absolute;
    inset: 0.4rem 0.4rem auto auto;
  }
  .picture:not(:hover, :focus-within) .remove {
    opacity: 0;
  }
  input:not(:hover, :focus) {
    border-color: transparent;
    background: none;
  }
</style>
