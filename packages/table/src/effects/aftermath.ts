// The effect that a roll leaves, kept true as the DM corrects the roll.
import { isSealed, settingOf, type Aftermath } from '@take-ten/rules';
import { tokenOf, type Check, type Entry } from '../checks/check.ts';
import type { Turn } from '../turn.ts';
import { lasting, sharesOf, type Effect } from './effect.ts';

const MOST_REPLACED = 10;

const entryOf = (check: Check | undefined, id: string) =>
  check?.entries.find(({ characterId }) => characterId === id);

const aftermathOf = (check: Check | undefined, entry: Entry | undefined) =>
  check?.status === 'CANCELLED' || check?.tests || (check?.pending && !isSealed(check.visibility))
    ? undefined
    : entry?.result?.verdict?.effect;

/** A roll reaches the `others` that its outcome counts, or the `allies` that its DC was set for. */
function alliesOf({ rule, situation }: Check, { result }: Entry): number | undefined {
  const allies = result?.verdict?.values.others ?? settingOf(rule, situation).facts.allies;
  return typeof allies === 'number' && allies >= 1 ? Math.floor(allies) : undefined;
}

function effectOf(turn: Turn, check: Check, entry: Entry, aftermath: Aftermath): Effect {
  const { name, text, modifiers, seconds, stands, every = null } = aftermath;
  const total = entry.result?.total ?? 0;
  return {
    id: tokenOf(check, entry, 'effect'),
    at: turn.now,
    characterId: entry.characterId,
    name,
    // A standing roll goes by what it is of, which only the DM sees.
    text: text ?? (stands && check.subject ? `“${check.subject}”.` : null),
    modifiers,
    trait: null,
    // That a roll stands can turn on an observer whom the roller knows nothing of.
    secret: isSealed(check.visibility) || !!stands,
    ...lasting(turn, seconds),
    standing: stands
      ? { checkId: check.id, task: check.rule.ref, total, every, dueAt: every && turn.info.clock + every }
      : null,
    allies: stands ? undefined : alliesOf(check, entry),
  };
}

/** One character's roll on an earlier check, read afresh, as it may have been corrected or cancelled since. */
function recall(turn: Turn, checkId: string, characterId: string) {
  const check = turn.find('checks', checkId);
  const entry = entryOf(check, characterId);
  return { checkId, check, entry, aftermath: aftermathOf(check, entry), at: entry?.roll?.at ?? 0 };
}

/** Of the rolls in one slot the latest stands, and keeps the rest in order behind it. */
function begin(turn: Turn, effect: Effect, { slot }: Aftermath, { roll }: Entry): void {
  const { characterId, standing } = effect;
  // `filter` asks for every check before any is used, so that one trip to storage fetches them.
  const [old] = (slot ? turn.all('effects') : []).filter(
    (each) =>
      each.characterId === characterId &&
      each.standing &&
      recall(turn, each.standing.checkId, characterId).aftermath?.slot === slot,
  );
  if (!old?.standing || !standing) return turn.put('effects', effect);
  const others = [old.standing.checkId, ...(old.replaced ?? [])].filter((id) => id !== standing.checkId);
  const later = others.filter(
    (id) => roll?.at !== turn.now && recall(turn, id, characterId).at > (roll?.at ?? 0),
  );
  const order = [...later, standing.checkId, ...others.filter((id) => !later.includes(id))];
  if (!later.length) turn.remove('effects', old.id);
  turn.put('effects', { ...(later.length ? old : effect), replaced: order.slice(1, MOST_REPLACED + 1) });
}

/** As if it had never been: the roll that it replaced stands again. */
function undo(turn: Turn, { id, characterId, standing, replaced = [] }: Effect, slot?: string): void {
  turn.remove('effects', id);
  const earlier = replaced.filter((checkId) => checkId !== standing?.checkId);
  for (const [index, checkId] of earlier.entries()) {
    const { check, entry, aftermath } = recall(turn, checkId, characterId);
    if (check && entry && aftermath && aftermath.slot === slot)
      return turn.put('effects', {
        ...effectOf(turn, check, entry, aftermath),
        replaced: earlier.slice(index + 1),
      });
  }
}

/** The shares past those that a roll now reaches. The first given are kept. */
const sharesPast = (turn: Turn, effectId: string, allies = 0): Effect[] =>
  sharesOf(turn, effectId)
    .sort((a, b) => a.at - b.at || (a.id < b.id ? -1 : 1))
    .slice(allies);

/** Starts, replaces or ends the effect of an entry, but never brings back one that has run its course. */
export function keepEffect(turn: Turn, check: Check, entry: Entry, before: Check | undefined): void {
  const id = tokenOf(check, entry, 'effect');
  const live = turn.live('effects', id);
  const earlier = entryOf(before, entry.characterId);
  const [was, aftermath] = [aftermathOf(before, earlier), aftermathOf(check, entry)];
  const next = aftermath && effectOf(turn, check, entry, aftermath);
  if (JSON.stringify(aftermath) !== JSON.stringify(was)) {
    // Shares may have outlasted the roller's own copy.
    if (was) for (const share of sharesOf(turn, id)) turn.remove('effects', share.id);
    if (live) undo(turn, live, was?.slot);
    if (next && turn.live('characters', entry.characterId)) begin(turn, next, aftermath, entry);
  } else if (next) {
    // A share that ended while the roller noticed no change would show that a secret term had moved.
    const noticed = entry.result?.verdict?.words !== earlier?.result?.verdict?.words;
    for (const share of sharesPast(turn, id, next.allies))
      if (noticed || share.secret) turn.remove('effects', share.id);
    if (!live) return;
    // Only what the DM alone sees moves: an effect that began again would show the same.
    const standing = next.standing && { ...next.standing, dueAt: live.standing?.dueAt ?? null };
    turn.put('effects', { ...live, text: next.text, allies: next.allies, standing });
  }
}
