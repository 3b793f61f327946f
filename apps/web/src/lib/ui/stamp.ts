import { mount, type Component } from 'svelte';

const drawn = new Map<Component, HTMLElement>();

/** Fills an element with a copy of an icon. In a list of hundreds, a component for each is most of the work. */
export const stamp = (icon: Component) => (place: HTMLElement) => {
  const original = drawn.get(icon) ?? document.createElement('span');
  if (!drawn.has(icon)) mount(icon, { target: original });
  drawn.set(icon, original);
  place.replaceChildren(...original.cloneNode(true).childNodes);
};
