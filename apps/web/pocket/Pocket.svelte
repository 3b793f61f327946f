<!-- The rulebook with no app around it. It follows the last table whose rules are on this device. -->
<script lang="ts">
  import { KEPT_RULES } from '../src/lib/rulebook/open-library.ts';
  import Rulebook from '../src/lib/rulebook/Rulebook.svelte';
  import type { RulesChoice } from '../src/lib/rules/books.ts';
  import type { HeldSeat } from '../src/lib/seat/seats.ts';
  import { device } from '../src/lib/seat/shelf.ts';

  // Read from the shelf itself, as the module that keeps the seats would bring the API client with it.
  const table = (device.get<HeldSeat[]>('seats') ?? [])
    .map(({ seatId, tableName }) => ({ tableName, shelf: device.within(seatId) }))
    .map((seat) => ({ ...seat, rules: seat.shelf.get<RulesChoice>(KEPT_RULES) }))
    .find(({ rules }) => rules);

  let hash = $state(location.hash);
</script>

<svelte:window onhashchange={() => (hash = location.hash)} />

<Rulebook {hash} {...table} oneFile="rulebook.html" />
