<!-- Finds which seat this tab is: the one in its address, or else the last of this kind that was used here. -->
<script lang="ts">
  import { goto } from '$app/navigation';
  import { page } from '$app/state';
  import type { ComponentProps } from 'svelte';
  import SeatFrame from './SeatFrame.svelte';
  import { heldSeats } from './seats.ts';

  const props: Omit<ComponentProps<typeof SeatFrame>, 'seatId'> = $props();
  const seatId = $derived(page.url.searchParams.get('seat'));

  $effect(() => {
    if (seatId) return;
    const { pathname } = page.url;
    void heldSeats().then((seats) => {
      const seat = seats.find(({ role }) => role === props.role);
      return goto(seat ? `${pathname}?seat=${seat.seatId}` : '/', { replaceState: true });
    });
  });
</script>

{#if seatId}
  {#key seatId}<SeatFrame {...props} {seatId} />{/key}
{/if}
