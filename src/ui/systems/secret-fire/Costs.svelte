<script lang="ts">
  import Dices from '~icons/lucide/dices'
  import { untrack } from 'svelte'
  import { count, dotted } from '../../../core/words'
  import { openLater } from '../../gm/dialogs/overlays.svelte'
  import { ask, preview } from '../../gm/host.svelte'
  import { keys } from '../../gm/input/hotkeys'
  import { committing } from '../../gm/input/type-ahead'
  import { drafts, type DeskView, type FireSorcerer } from './draft.svelte'

  /** The Costs of the working on the desk, to be rolled or picked before its dice. */
  interface Props {
    desk: DeskView
    due: number
    sorcerer: FireSorcerer
    /** Puts the GM back at the dice box. */
    ondone: () => void
  }
  const { desk, due, sorcerer, ondone }: Props = $props()
  const draft = $derived(drafts.onDesk)
  const { costs } = $derived(desk)

  /** What was due last, for each sorcerer: when it falls, the Costs beyond it go. */
  const dueBefore: Record<string, number> = {}
  $effect(() => {
    if (due < (dueBefore[desk.sorcerer] ?? 0)) untrack(() => drafts.of(desk.sorcerer).working.costs.splice(due))
    dueBefore[desk.sorcerer] = due
  })

  /** Asks the host again, since a key may have changed the working a moment ago. */
  async function wanted(): Promise<number> {
    const { proposal } = draft
    const fresh = await ask({ type: 'secret-fire.desk', ...proposal })
    return Math.max(1, (dueBefore[proposal.sorcerer] = (fresh.ok && fresh.value.terms?.costsDue.total) || 0))
  }

  /** Rolls those that are missing, or all of them again. */
  const roll = committing(async () => {
    const { working } = draft
    const all = await wanted()
    const besides = working.costs.length < all ? working.costs : []
    const many = all - besides.length
    const drawn = await preview({ type: 'secret-fire.draw-costs', sorcerer: sorcerer.id, many, besides })
    if (drawn.ok) working.costs = [...besides, ...drawn.value.result.costs]
    ondone()
  })

  const pick = committing(async () => {
    const { working } = draft
    const choose = (picked: typeof working.costs): boolean => Boolean((working.costs = picked))
    ondone()
    openLater(import('./Pick.svelte'), {
      table: 'costs',
      path: sorcerer.path,
      many: await wanted(),
      choose,
      draftKey: ['pick Costs', 'characters', sorcerer.id],
    })
  })

  function onkey(key: string, { shiftKey }: KeyboardEvent): boolean {
    if (key === 'K') void (shiftKey ? pick() : roll())
    return key === 'K'
  }
</script>

<button
  class="slim costs"
  title={costs.map(({ text }) => text).join('\n') ||
    'What the working demands besides its price. Pick from the table (Shift K), or leave it to the tray'}
  onclick={pick}
  {@attach keys(onkey)}
>
  <span class={['whole', costs.length < due ? 'due' : 'muted']}>{count(due, 'Cost')}</span>
  <span class={['titles', { muted: costs.length === 0 }]}>
    {dotted(...costs.map(({ title }) => title)) || (due > 0 ? 'to meet besides Fire…' : '')}
  </span>
</button>
<button class="slim" aria-label="Roll the Costs" title="Roll the Costs (K)" onclick={roll}>
  <Dices /><kbd aria-hidden="true">K</kbd>
</button>

<style>
  button.costs {
    flex: 1;
    justify-content: start;
    min-width: 0;
  }
  /* Cut between words, where `clip` would cut within one. */
  .titles {
    display: -webkit-box;
    overflow: hidden;
    text-align: start;
    white-space: normal;
    -webkit-box-orient: vertical;
    -webkit-line-clamp: 1;
    line-clamp: 1;
  }
  .due {
    color: var(--spark);
  }
</style>
