/** Longer than a double tap, and shorter than anyone takes to read a result. */
const BOUNCE = 600;

let resting = $state(false);

/** A die once cast stands, so a thumb's bounce must not cast another, here or on the card that slides under it. */
export const bounce = {
  get resting(): boolean {
    return resting;
  },
  /** Whether to go ahead with a roll. */
  allows(): boolean {
    if (resting) return false;
    resting = true;
    setTimeout(() => (resting = false), BOUNCE);
    return true;
  },
};
