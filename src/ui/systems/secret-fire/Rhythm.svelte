<script lang="ts">
  import { untrack } from 'svelte'
  import Dialog from '../../gm/Dialog.svelte'
  import { previewed, send } from '../../gm/host.svelte'
  import Choice from '../../widgets/Choice.svelte'
  import Changes from '../../gm/Changes.svelte'
  import type { FireSorcerer } from './draft.svelte'
  import RhythmFields from './RhythmFields.svelte'

  const { sorcerer }: { sorcerer: FireSorcerer } = $props()

  let { firstReturnsAt, moonPhase } = $state(untrack(() => ({ ...sorcerer })))
  let since = $state<'always' | 'now'>('always')

  const command = $derived({
    type: 'secret-fire.amend-rhythm',
    sorcerer: sorcerer.id,
    since,
    ...(firstReturnsAt !== sorcerer.firstReturnsAt && { firstReturnsAt }),
    ...(moonPhase !== sorcerer.moonPhase && { moonPhase }),
  } as const)
  const differs = $derived('firstReturnsAt' in command || 'moonPhase' in command)
  const ahead = previewed(() => (differs ? command : null))
</script>

<Dialog title="When {sorcerer.name}’s Fire returns" submit="Amend" onsubmit={() => !differs || send(command)}>
  <div class="fields"><RhythmFields bind:firstReturnsAt bind:moonPhase /></div>
  <Choice
    label="Since when"
    options={['always', 'now'] as const}
    name={(when) => (when === 'always' ? 'It always was' : 'From now on')}
    bind:value={since}
  />
  <Changes changes={ahead.value?.result.changes} problem={ahead.error} />
</Dialog>
