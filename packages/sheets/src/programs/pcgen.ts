import type { XmlElement } from '@rgrove/parse-xml';
import { Draft } from '../draft.ts';
import { readNumber } from '../numbers.ts';
import { emptyReading, type Reading } from '../reading.ts';
import { plain } from '../text.ts';
import { all, textAt } from './xml.ts';

export function readPcgen(root: XmlElement): Reading | undefined {
  if (root.name !== 'character' || !all(root, 'skills/skill/skill_mod').length) return undefined;
  const reading = emptyReading('pcgen');
  const draft = new Draft(reading, textAt(root, 'basics/name'));
  // `mod` looks like the total, but leaves out the ranks.
  for (const skill of all(root, 'skills/skill'))
    draft.add({
      name: textAt(skill, 'name'),
      total: textAt(skill, 'skill_mod'),
      ranks: textAt(skill, 'ranks'),
    });
  for (const ability of all(root, 'abilities/ability'))
    draft.describe(plain(textAt(ability, 'name/short')), textAt(ability, 'score').replace('*', ''));
  for (const save of all(root, 'saving_throws/saving_throw'))
    draft.describe(plain(textAt(save, 'name/long')), textAt(save, 'total'));
  draft.describe('race', textAt(root, 'basics/race'));
  draft.describe('size', textAt(root, 'basics/size/long'));
  draft.describe('level', textAt(root, 'basics/classes/levels_total'));
  const walk = all(root, 'basics/move/move').find((move) => textAt(move, 'name') === 'Walk');
  draft.describe('speed', walk && textAt(walk, 'rate'));
  const [feet, inches] = ['feet', 'inches'].map((unit) => readNumber(textAt(root, `basics/height/${unit}`)));
  if (feet !== undefined) draft.describe('height', feet * 12 + (inches ?? 0));
  return reading;
}
