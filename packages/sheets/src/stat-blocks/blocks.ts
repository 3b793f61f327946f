import { LIMITS, refuseOver } from '../reading.ts';
import { isSkillList, splitList } from '../skill-list.ts';
import { mentionsBonus, opensWithSkill } from '../skill-names.ts';
import { OPENERS, PERSON } from './details.ts';
import { isLabelled, type Line } from './lines.ts';

/** One creature's lines. */
export interface Block {
  name?: string;
  lines: Line[];
  /** Which of `OPENERS` it has. With none it is a loose list rather than a stat block. */
  openers: Set<number>;
  listed: Set<string>;
  hasList: boolean;
}

const NAME_LABEL = /^(?:character name|character|name) ?:\s(.+)/i;
/** The heading of a creature's other figures: "When raging:". */
const VARIANT = /^(?:when|while|without|with|if|during|in|not)\b|\b(?:rage|raging|enraged)\b/i;

const isName = ({ text, list }: Line): boolean =>
  !list &&
  text.length <= LIMITS.name &&
  /^\p{L}[^:;+]*(?<!\.):?$/u.test(text) &&
  !isLabelled(text.replace(/:$/, '')) &&
  !VARIANT.test(text) &&
  !mentionsBonus(text) &&
  !(opensWithSkill(text) && /\d/.test(text));

/** "Mira CR 3", "Mira: Female elf Rog3; CR 3", "Mira, female elf Rog3; HD 3d6" */
function nameWithin(text: string): string | undefined {
  const end = text.search(/[:;\t]|,? \(?CR\b|, (?:fe)?male\b/i);
  const name = text.slice(0, Math.max(end, 0)).trim();
  const isOpener = OPENERS.some((opener) => opener.test(name)) || /^(?:(?:fe)?male|size\/type)\b/i.test(name);
  return !isOpener && isName({ text: name, gap: false }) ? name : undefined;
}

/** Takes the lines that head the next creature off the end of the last one. */
function takeHeading(lines: Line[]): { name?: string; lines: Line[] } {
  const last = lines.at(-1);
  const described = last && !last.list && PERSON.test(last.text) ? lines.splice(-1) : [];
  const within = described[0] && nameWithin(described[0].text);
  const above = lines.at(-1);
  if (within || !above || !isName(above)) return { name: within, lines: described };
  lines.pop();
  return { name: above.text.replace(/:$/, ''), lines: described };
}

const namesIn = (list: string): string[] =>
  splitList(list).flatMap(({ entries }) => entries.map(({ name }) => name.toLowerCase()));

/** Among loose lists, a name, a gap between labelled lists, or a whole list that repeats a skill starts another. */
function startsAnother(block: Block, line: Line, names: string[]): boolean {
  const above = block.lines.at(-1);
  if (above && !above.list && VARIANT.test(above.text)) return false;
  const named = above !== undefined && isName(above);
  if (block.openers.size) return block.hasList && named && above.gap;
  if (!block.hasList) return named && !block.name;
  if (line.list !== 'bare') return named || line.gap;
  return (named && above.gap) || (names.length > 1 && names.some((name) => block.listed.has(name)));
}

export function blocksOf(lines: Line[]): Block[] {
  const blocks: Block[] = [];
  const open = (heading: Partial<Block> = {}): Block => {
    const block: Block = { lines: [], openers: new Set(), listed: new Set(), hasList: false, ...heading };
    refuseOver(blocks.push(block) - 1, LIMITS.characters, 'characters');
    return block;
  };
  let block = open();
  for (let line of lines) {
    const { text } = line;
    const labelledName = !line.list && NAME_LABEL.exec(text)?.[1];
    if (labelledName) {
      block = open({ name: labelledName });
      continue;
    }
    const openers = line.list ? [] : OPENERS.flatMap((opener, kind) => (opener.test(text) ? kind : []));
    const [, speaker = '', list = ''] = /^([^:\t]{1,80})[:\t](.*)/.exec(text) ?? [];
    if (openers.length) {
      const within = nameWithin(text);
      const repeats = openers.some((kind) => block.openers.has(kind));
      // A sentence that mentions a CR, or a CR at the foot of a block, opens nothing.
      const aside = openers.join() === '0' && !within && (block.hasList || !text.startsWith('CR'));
      const fresh = !block.openers.size && (!block.name || block.hasList);
      const above = block.lines.at(-1);
      const headed = Boolean(within) || (above !== undefined && isName(above));
      if (repeats ? !aside || headed : (fresh && !aside) || (block.hasList && headed && !aside))
        block = open(within ? { name: within } : takeHeading(block.lines));
      for (const kind of openers) block.openers.add(kind);
    } else if (line.list) {
      if (startsAnother(block, line, namesIn(text))) block = open(takeHeading(block.lines));
    } else if (!block.openers.size && isName({ ...line, text: speaker }) && isSkillList(list.trim())) {
      // "Mira: Spot +4, Listen +3"
      block = open({ name: speaker });
      line = { ...line, text: list, list: 'bare' };
    }
    block.lines.push(line);
    if (line.list) {
      block.hasList = true;
      for (const name of namesIn(line.text)) block.listed.add(name);
    }
  }
  return blocks;
}
