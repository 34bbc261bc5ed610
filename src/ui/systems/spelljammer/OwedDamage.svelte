<script lang="ts">
  import TargetChips from '../../gm/desk/TargetChips.svelte'
  import Dialog from '../../gm/dialogs/Dialog.svelte'
  import TextField from '../../widgets/TextField.svelte'
  import { damageForm, damageHint, dealDamage, type CastView } from './damage'

  const { sorcerer, cast, spell }: { sorcerer: string; cast: CastView; spell: string } = $props()

  const form = damageForm(() => cast)
  const { fields } = form
</script>

<Dialog title="Damage of “{spell}”" submit="Deal the damage" onsubmit={() => dealDamage(sorcerer, cast, form)}>
  <TextField label={damageHint(cast)} placeholder="Left empty, Cresset rolls" bind:value={fields.typed} />
  <div class="row wrap"><TargetChips bind:targets={fields.targets} /></div>
</Dialog>
