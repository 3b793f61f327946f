<script lang="ts">
  // In the page itself: with the join page's scripts on their way, one more request waits a round trip.
  import icon from '../../../static/icon.svg?inline';
</script>

<a href="/" class="row display"><img src={icon} alt="" width="32" height="32" /> Take Ten</a>

<style>
  a {
    width: fit-content;
    min-height: var(--tap);
    color: inherit;
    font-size: var(--large);
    text-decoration: none;
  }
</style>
