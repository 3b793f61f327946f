const SMALLEST = 0.4;
const STEP = 0.05;

/**
 * Keeps a box's one child inside it, as nobody scrolls a TV. The child shrinks from `largest` until `needed` fits,
 * and any of its own children that would then be cut off is hidden whole.
 */
export const fit =
  (largest: number, needed: 'all' | 'first') =>
  (box: HTMLElement): (() => void) => {
    function arrange() {
      const list = box.firstElementChild;
      if (!(list instanceof HTMLElement)) return;
      const spills = (item: Element | null) =>
        !!item && item.getBoundingClientRect().bottom > box.getBoundingClientRect().bottom + 1;
      // Large type is given up before the second child is, so that a tall one does not leave the screen half empty.
      const cramped = (zoom: number) =>
        needed === 'all'
          ? spills(list.lastElementChild)
          : spills(list.firstElementChild) || (zoom > 1 && spills(list.children.item(1)));
      // On a narrow screen the page scrolls, and the box is as tall as what it holds.
      let zoom = getComputedStyle(box).overflowY === 'visible' ? 1 : largest;
      do list.style.zoom = String(zoom);
      while (cramped(zoom) && (zoom -= STEP) > SMALLEST);
      for (const item of list.querySelectorAll<HTMLElement>(':scope > *'))
        item.style.visibility = item !== list.firstElementChild && spills(item) ? 'hidden' : '';
    }
    const changes = new MutationObserver(arrange);
    const sizes = new ResizeObserver(arrange);
    changes.observe(box, { childList: true, characterData: true, subtree: true });
    sizes.observe(box);
    document.fonts.addEventListener('loadingdone', arrange);
    return () => {
      changes.disconnect();
      sizes.disconnect();
      document.fonts.removeEventListener('loadingdone', arrange);
    };
  };
