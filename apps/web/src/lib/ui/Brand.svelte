<script lang="ts"></script>

<a href="/" class="row display"><img src="/icon.svg" alt="" width="32" height="32" /> Take Ten</a>

<style>
  a {
    width: fit-content;
    min-height: var(--tap);
    color: inherit;
    font-size: var(--large);
    text-decoration: none;
  }
</style>
