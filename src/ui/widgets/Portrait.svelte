<script lang="ts">
  const { image }: { image: string | null } = $props()
</script>

{#if image}<img src={image.startsWith('data:') ? image : `image/${image}`} alt="" />{/if}

<style>
  img {
    flex: none;
    width: var(--portrait, 2.8em);
    height: var(--portrait, 2.8em);
    border-radius: 50%;
    object-fit: cover;
  }
</style>
