/** The audience of every player and display. Any other audience is a character's id. */
export const EVERYONE = 'everyone';

/** One line of the index by which players page through history: who has had news of a record, and when. */
export interface Notice {
  audience: string;
  at: number;
}
