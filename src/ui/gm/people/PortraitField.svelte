<script lang="ts">
  import X from '~icons/lucide/x'
  import Portrait from '../../widgets/Portrait.svelte'
  import { notify } from '../dialogs/notices.svelte'
  import { filling } from '../input/type-ahead'

  let { portrait = $bindable() }: { portrait: string | undefined } = $props()

  const SIDE = 384
  let picker: HTMLInputElement

  /** Drawing it again makes any photo small, and leaves its metadata behind. */
  async function take(): Promise<void> {
    const file = picker.files?.[0]
    picker.value = ''
    const image =
      file &&
      (await createImageBitmap(file).catch(() =>
        notify(`${file.name} is not a picture. Choose a PNG, JPEG or WebP.`, 'refusal'),
      ))
    if (!image) return
    const canvas = Object.assign(document.createElement('canvas'), { width: SIDE, height: SIDE })
    const side = Math.min(image.width, image.height)
    canvas
      .getContext('2d')
      ?.drawImage(image, (image.width - side) / 2, (image.height - side) / 5, side, side, 0, 0, SIDE, SIDE)
    portrait = canvas.toDataURL('image/webp', 0.85)
  }
</script>

<div class="row">
  <input
    bind:this={picker}
    type="file"
    accept="image/*"
    hidden
    aria-label="Portrait file"
    onchange={() => filling(take)}
  />
  {#if portrait}
    <Portrait image={portrait} />
    <button type="button" class="quiet" aria-label="Remove the portrait" onclick={() => (portrait = undefined)}>
      <X />
    </button>
  {:else}
    <button type="button" onclick={() => picker.click()}>Portrait…</button>
  {/if}
</div>

<style>
  div {
    --portrait: var(--control);
  }
</style>
