<script lang="ts">
  import { onDestroy } from 'svelte'
  import { LIMITS } from '../../../core/words'
  import Field from '../../widgets/Field.svelte'
  import { send, host } from '../host.svelte'

  const PARTS = [
    { key: 'wikiHeader', label: 'Wikitext above the log', example: '{{Session log}}' },
    { key: 'wikiFooter', label: 'Wikitext below it', example: '[[Category:Logs]]' },
  ] as const

  /** What has been typed and not yet kept. */
  let typed: { wikiHeader?: string; wikiFooter?: string } | null = null
  let keeping: Promise<unknown> | undefined

  /** Settles once the campaign holds all that was typed. */
  export async function keep(): Promise<void> {
    if (typed && host.screen?.campaign) keeping = send({ type: 'campaign.set', ...typed })
    typed = null
    await keeping
  }

  onDestroy(() => void keep())
</script>

{#each PARTS as { key, label, example } (key)}
  <Field {label}>
    <textarea
      rows="2"
      spellcheck="false"
      placeholder={example}
      maxlength={LIMITS.text}
      value={host.campaign.settings[key]}
      oninput={({ currentTarget }) => (typed = { ...typed, [key]: currentTarget.value })}
      onchange={keep}></textarea>
  </Field>
{/each}
