// The effect that a roll leaves, kept true as the DM corrects the roll.
import { isSealed, settingOf, type Aftermath } from '@take-ten/rules';
import { tokenOf, type Check, type Entry } from '../checks/check.ts';
import type { Turn } from '../turn.ts';
import { lasting, sharesOf, type Effect } from './effect.ts';

/** A character wears one disguise at a time. Those made for others, like forgeries, stand side by side. */
const WORN = ['disguise/wear', 'disguise/impersonate'];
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

const isWorn = ({ standing }: Effect) => !!standing && WORN.includes(standing.task);

function begin(turn: Turn, effect: Effect): void {
  const old =
    isWorn(effect) &&
    turn.all('effects').find((each) => each.characterId === effect.characterId && isWorn(each));
  if (!old || !old.standing) return turn.put('effects', effect);
  turn.remove('effects', old.id);
  const replaced = [old.standing.checkId, ...(old.replaced ?? [])].slice(0, MOST_REPLACED);
  turn.put('effects', { ...effect, replaced });
}

/** As if it had never been: its shares go too, and the disguise that it ended is worn again. */
function undo(turn: Turn, { id, characterId, standing, replaced = [] }: Effect): void {
  turn.remove('effects', id);
  for (const share of sharesOf(turn, id)) turn.remove('effects', share.id);
  const earlier = replaced.filter((checkId) => checkId !== standing?.checkId);
  for (const [index, checkId] of earlier.entries()) {
    // Read afresh, as it may have been corrected or cancelled since.
    const check = turn.find('checks', checkId);
    const entry = entryOf(check, characterId);
    const aftermath = aftermathOf(check, entry);
    const effect = check && entry && aftermath && effectOf(turn, check, entry, aftermath);
    if (effect && isWorn(effect))
      return turn.put('effects', { ...effect, replaced: earlier.slice(index + 1) });
  }
}

/** Starts, replaces or ends the effect of an entry, but never brings back one that has run its course. */
export function keepEffect(turn: Turn, check: Check, entry: Entry, before: Check | undefined): void {
  const live = turn.live('effects', tokenOf(check, entry, 'effect'));
  const aftermath = aftermathOf(check, entry);
  const next = aftermath && effectOf(turn, check, entry, aftermath);
  if (JSON.stringify(aftermath) !== JSON.stringify(aftermathOf(before, entryOf(before, entry.characterId)))) {
    if (live) undo(turn, live);
    if (next && turn.live('characters', entry.characterId)) begin(turn, next);
  } else if (live && next) {
    // Only what the DM alone sees moves: an effect that began again would show that a secret term had changed.
    const standing = next.standing && { ...next.standing, dueAt: live.standing?.dueAt ?? null };
    turn.put('effects', { ...live, text: next.text, allies: next.allies, standing });
  }
}
