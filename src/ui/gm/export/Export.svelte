<script lang="ts">
  import Copy from '~icons/lucide/copy'
  import Download from '~icons/lucide/download'
  import Eye from '~icons/lucide/eye'
  import EyeOff from '~icons/lucide/eye-off'
  import type { ExportRequest } from '../../../host/contract'
  import Check from '../../widgets/Check.svelte'
  import Choice from '../../widgets/Choice.svelte'
  import Columns from '../../widgets/Columns.svelte'
  import Dialog from '../dialogs/Dialog.svelte'
  import { host } from '../host.svelte'
  import { copyText, isDesktop, saveText } from './copy-and-save'
  import DiscordPreview from './DiscordPreview.svelte'
  import HtmlPreview from './HtmlPreview.svelte'
  import { fetchLog, FORMATS, lastUsed, type FetchedLog, type Format } from './logs'
  import TextPreview from './TextPreview.svelte'
  import WikiWrap from './WikiWrap.svelte'
  import Scope, { type Contents } from './Scope.svelte'

  const { close }: { close: () => void } = $props()

  // The last session in which anything happened.
  const session = host.campaign.journal[0]?.session ?? host.campaign.clock.session
  let contents = $state.raw<Contents>({ sessions: [session] })
  let audience = $state<'players' | 'gm'>('players')
  let format = $state(lastUsed.format)
  let wikiLinks = $state(lastUsed.wikiLinks)
  let story = $state(lastUsed.story)
  let page = $state<HtmlPreview>()
  let wikiWrap = $state<WikiWrap>()
  $effect(() => void Object.assign(lastUsed, { format, wikiLinks, story }))

  const written = $derived(format === 'pdf' ? 'html' : format)
  const wanted = $derived<ExportRequest>({ ...contents, audience, wikiLinks, story, format: written })
  const campaign = $derived(host.screen?.campaign)
  // A promise, and no answer kept from before: one edition's text must never be shown or copied as the other's.
  const writing = $derived.by(() => {
    void campaign
    return fetchLog(wanted)
  })
  /** What has been copied or saved of this log. It resets when the request changes. */
  let progress = $derived.by(() => {
    void wanted
    return { said: '', messages: 0 }
  })

  const edition = $derived(audience === 'gm' ? 'the GM’s edition' : 'the players’ edition')
  const nameOf = ({ fileName }: FetchedLog): string => (format === 'pdf' ? fileName.replace(/html$/, 'pdf') : fileName)

  async function finished(): Promise<FetchedLog | null> {
    await wikiWrap?.keep()
    const asking = writing
    const answer = await asking
    return answer.ok && asking === writing ? answer.value : null
  }

  async function copy(index: number): Promise<void> {
    const parts = (await finished())?.parts ?? []
    const at = index % parts.length
    const text = parts[at]
    if (text === undefined) return
    const said = await copyText(text, parts.length > 1 ? `message ${at + 1} of ${parts.length}` : edition)
    if (said) progress = { said, messages: at + 1 }
  }

  async function save(): Promise<void> {
    const log = await finished()
    if (!log) return
    if (format === 'pdf' && !isDesktop()) return page?.print()
    progress = {
      ...progress,
      said: await saveText(nameOf(log), log.mediaType, log.parts.join('\n\n'), {
        request: wanted,
        asPdf: format === 'pdf',
      }),
    }
  }
</script>

<Dialog
  title="Export a log"
  width={70}
  height={52}
  onsubmit={() => (format === 'pdf' ? save() : copy(progress.messages))}
>
  <Columns>
    <div class="stack scroll choices">
      <Scope {session} onchoose={(chosen) => (contents = chosen)} />
      <h3>Edition</h3>
      <Choice
        label="Edition"
        options={['players', 'gm'] as const}
        name={(whose) => (whose === 'gm' ? 'GM’s, with secrets' : 'Players’')}
        bind:value={audience}
      />
      <h3>Format</h3>
      <Choice
        label="Format"
        options={Object.keys(FORMATS) as Format[]}
        name={(one) => FORMATS[one].name}
        bind:value={format}
      />
      <p class="muted small">{FORMATS[format].use}</p>
      <Check label="The story only, with no arithmetic" bind:checked={story} />
      {#if format === 'markdown' || format === 'mediawiki'}
        <Check label="Sorcerers’ names as [[links]]" bind:checked={wikiLinks} />
      {/if}
      {#if format === 'mediawiki'}<WikiWrap bind:this={wikiWrap} />{/if}
    </div>

    <div class={['preview', audience]}>
      <p class="row edition">
        {#if audience === 'gm'}
          <EyeOff /><b class="whole">GM’s edition.</b> It holds secrets: keep it from the players.
        {:else}
          <Eye /><b class="whole">Players’ edition.</b> Only what they know.
        {/if}
      </p>
      {#key writing}
        {#await writing}
          <p class="muted aside waiting">Writing the log…</p>
        {:then answer}
          {#if !answer.ok}
            <p class="bad aside" role="alert">{answer.error.message}</p>
          {:else if written === 'discord'}
            <DiscordPreview parts={answer.value.parts} copied={progress.messages} {copy} />
          {:else if written === 'html'}
            <HtmlPreview bind:this={page} {wanted} length={answer.value.parts.join('').length} {close} />
          {:else}
            <TextPreview text={answer.value.parts.join('')} />
          {/if}
        {/await}
      {/key}
    </div>
  </Columns>

  {#snippet footer()}
    <p class="grow clip">
      <span class="good" role="status">{progress.said}</span>
      {#await writing then answer}
        {#if answer.ok && !progress.said}<span class="muted">{nameOf(answer.value)}</span>{/if}
      {/await}
    </p>
    {#if format !== 'pdf'}<button type="button" onclick={save}><Download />Save</button>{/if}
    <button class={['primary', audience]} data-first>
      {#if format === 'pdf'}
        <Download />{isDesktop() ? 'Save' : 'Print, or save as PDF'}
      {:else}
        <Copy />
        {#await writing}
          Copy
        {:then answer}
          {const total = $derived(answer.ok ? answer.value.parts.length : 1)}
          {total > 1 ? `Copy ${(progress.messages % total) + 1} of ${total}` : 'Copy'}
        {/await}
      {/if}
      {audience === 'gm' ? '(with secrets)' : ''}
    </button>
  {/snippet}
</Dialog>

<style>
  .choices {
    margin: -3px;
    padding: 3px;
    scrollbar-gutter: stable;
  }
  h3 {
    margin: 0.3rem 0 -0.3rem;
  }
  .preview {
    --source: 0.88rem/1.5 ui-monospace, monospace;
    display: flex;
    flex-direction: column;
    overflow: hidden;
    border: 1px solid var(--line);
    border-radius: var(--radius);
    background: var(--ground);
  }
  .edition {
    padding: 0.45rem 0.8rem;
    background: var(--raised);
  }
  .preview.gm {
    border-color: var(--hidden);
  }
  .gm .edition,
  button.gm {
    border-color: var(--hidden);
    background: var(--hidden);
    color: var(--on-fire);
  }
  .aside {
    margin: auto;
    padding: 1rem;
  }
  /* Most logs are written before this would show. */
  .waiting {
    animation: late 0.3s step-end;
  }
  @keyframes late {
    from {
      visibility: hidden;
    }
  }
</style>
