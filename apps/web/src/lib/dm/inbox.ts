// Which of the inbox's cards are shown in full. The rest fold to a line or two, so that many fit a phone.
import type { DmCheck } from '@take-ten/table';

/** By check id. A card that is not here is folded, until its turn comes. */
export type Unfolded = Record<string, boolean>;

/** Its words are ready, so its folded row can tell them. */
const isDrafted = ({ visibility, pending, entries }: DmCheck) =>
  visibility === 'SECRET' && !pending && entries.every(({ outcome, told }) => outcome ?? told);

/**
 * The oldest card that needs the DM unfolds, once no unfolded one has a roll in hand. A DM who folds a
 * player's roll wants to see the list, so nothing unfolds in its place.
 */
export function inTurn(checks: DmCheck[], before: Unfolded, inHand: (check: DmCheck) => boolean): Unfolded {
  const next: Unfolded = {};
  let busy = checks.some((check) => (check.asked ? before[check.id] : check.id in before) && inHand(check));
  for (const check of checks) {
    const unfolded = before[check.id] ?? ((!busy && !isDrafted(check)) || undefined);
    if (unfolded !== undefined) next[check.id] = unfolded;
    busy ||= !!unfolded && inHand(check);
  }
  return next;
}

/** What the DM has just asked for unfolds at once. Where room is short, their earlier requests make way. */
export function onArrival(checks: DmCheck[], before: Unfolded, known: string[], cramped: boolean): Unfolded {
  const asked = checks.filter((check) => check.asked && !isDrafted(check));
  const latest = asked.findLast(({ id }) => !known.includes(id));
  if (!latest) return before;
  return {
    ...before,
    ...Object.fromEntries(cramped ? asked.map(({ id }) => [id, false]) : []),
    [latest.id]: true,
  };
}
