<script lang="ts">
  import type { SharingView } from '../../../host/contract'
  import NumberField from '../../widgets/NumberField.svelte'
  import TextField from '../../widgets/TextField.svelte'
  import { attempt } from '../host.svelte'
  import { Form } from '../input/form.svelte'
  import Dialog from './Dialog.svelte'

  const { sharing }: { sharing: SharingView } = $props()

  const form = new Form(
    () => ({ remote: sharing.remote, port: sharing.takenPort ?? sharing.port }),
    () => ['sharing'],
  )
  const { fields } = form

  async function save(): Promise<boolean> {
    // Whoever gives a new address wants its link next.
    return (await attempt('setSharing', { ...fields, ...(form.changes.remote && { chosen: 'remote' }) })).ok
  }
</script>

<Dialog title="Remote players and the port" submit="Save" onsubmit={save}>
  <p class="muted">
    Point your own tunnel or HTTPS proxy at <b>http://127.0.0.1:{fields.port}</b>, and give its address here. It reaches
    seats and the player display, never this screen.
  </p>
  <TextField
    label="Address for remote players"
    field="remote"
    placeholder="https://table.example.org"
    bind:value={fields.remote}
  />
  <NumberField label="Port" min={1024} max={65535} bind:value={fields.port} />
  {#if sharing.takenPort}
    <p class="bad">Port {sharing.takenPort} was taken, so Cresset is on {sharing.port}. Save to try again.</p>
  {/if}
  <p class="muted small">Another port changes every link on your own network.</p>
</Dialog>
