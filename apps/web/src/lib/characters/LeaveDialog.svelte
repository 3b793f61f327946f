<script lang="ts">
  import { counted } from '@take-ten/rules';
  import { goto } from '$app/navigation';
  import { mutationFor } from '../api/answer.ts';
  import { newId } from '../api/id.ts';
  import { forgetSeat } from '../seat/seats.ts';
  import { playerTable } from '../seat/table.svelte.ts';
  import Confirm from '../settings/Confirm.svelte';
  import { Errand } from '../settings/errand.svelte.ts';

  let { onclose }: { onclose: () => void } = $props();
  const table = playerTable();
  const errand = new Errand();
  const input = { id: newId() };

  // Never queued: the device is cleared only once the server has let the seat go.
  async function leave() {
    if (!(await errand.run(() => table.request(mutationFor('leaveTable', 'id'), { input })))) return;
    table.close();
    await forgetSeat(table.seatId);
    await goto('/', { replaceState: true });
  }
</script>

<Confirm
  title="Leave {table.info.name}?"
  action="Leave"
  disabled={errand.busy}
  fault={errand.fault}
  onconfirm={leave}
  {onclose}
>
  <p>
    This device forgets the table. The DM keeps your sheet, marked as away. To come back, join under the same
    name and the DM lets you in.
  </p>
  {#if table.parcels.length}
    <p class="fault">{counted(table.parcels.length, 'action')} not yet sent will be lost.</p>
  {/if}
</Confirm>
