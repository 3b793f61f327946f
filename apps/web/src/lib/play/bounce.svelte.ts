/** Longer than a double tap, and shorter than anyone takes to read a result. */
const BOUNCE = 600;

/** A die once cast stands, so a thumb's bounce must not cast another. */
export class Bounce {
  resting = $state(false);

  /** Whether to go ahead with a roll. */
  allows(): boolean {
    if (this.resting) return false;
    this.resting = true;
    setTimeout(() => (this.resting = false), BOUNCE);
    return true;
  }
}

/** One for all of a player's cards, as the next may slide under the thumb. */
export const bounce = new Bounce();
