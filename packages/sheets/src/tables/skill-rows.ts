// A row to a skill, with a column for its total: one character's sheet, or several told apart by a name column.
import { slug } from '@take-ten/rules';
import { Draft, isDetail } from '../draft.ts';
import { readNumber } from '../numbers.ts';
import { Refusal, type Reading } from '../reading.ts';
import { addCell } from '../skill-list.ts';
import type { Vocabulary } from '../skill-names.ts';
import { plain, quote } from '../text.ts';
import { isSummary, roleOf, type Role } from './headings.ts';
import { columnsWhere, isFigure, type Row } from './rows.ts';
import { fits, passOver, printRow, type Section } from './sections.ts';

const NAME_THE_TOTAL = 'Head the one column that holds each skill’s whole modifier “Total”.';

const columnsFor = (header: Row, role: Role): number[] =>
  header.flatMap((heading, x) => (roleOf(heading) === role ? x : []));

/** "Mod" may be the ability's modifier. It cannot be the total if it mostly falls short of the ranks. */
function fallsShort(body: Row[], total: number, ranks: number): boolean {
  const ranked = body.filter((row) => (readNumber(row[ranks]) ?? 0) >= 1);
  const short = ranked.filter(
    (row) => (readNumber(row[total]) ?? 0) < Math.floor(readNumber(row[ranks]) ?? 0),
  );
  return short.length * 2 > ranked.length;
}

function totalColumn(header: Row, body: Row[], ranks: number): number {
  const plainly = columnsFor(header, 'total');
  const found = plainly.length ? plainly : columnsFor(header, 'bonus');
  const [total] = found;
  if (total === undefined) throw new Refusal(`The table has no column of totals. ${NAME_THE_TOTAL}`);
  if (found.length > 1)
    throw new Refusal(
      `Any of the columns ${quote(found.map((x) => header[x]).join(', '))} could be the total. ${NAME_THE_TOTAL}`,
    );
  if (!plainly.length && fallsShort(body, total, ranks))
    throw new Refusal(
      `The column ${quote(header[total] ?? '')} is mostly less than the ranks, so may not be the total. ${NAME_THE_TOTAL}`,
    );
  return total;
}

/** The header that a table without one must have meant, if only one column holds figures. */
export function impliedHeader(known: Vocabulary, body: Row[], at: number): Row {
  const skills = body.filter((row) => known.isSkillName(row[at] ?? ''));
  const figures = columnsWhere(skills, isFigure);
  if (figures.size > 1)
    throw new Refusal(`The table has several columns of numbers and no header. ${NAME_THE_TOTAL}`);
  const width = skills.reduce((most, row) => Math.max(most, row.length), 0);
  return Array.from({ length: width }, (_, x) => (figures.has(x) ? 'Total' : ''));
}

/** "Name: Mira" above the header, in one cell or two. */
function nameIn(row: Row): string | undefined {
  const [label = '', name] = row
    .filter(Boolean)
    .flatMap((cell) => cell.split(':'))
    .filter(Boolean);
  return roleOf(label) === 'name' ? name : undefined;
}

export function readSkillRows(
  known: Vocabulary,
  reading: Reading,
  { above, header, body }: Required<Section>,
  at: number,
  titled: boolean,
): void {
  const first = (role: Role) => columnsFor(header, role).find((x) => x !== at) ?? -1;
  const [ranks, who, speciality] = [first('ranks'), first('name'), first('speciality')];
  const total = totalColumn(header, body, ranks);
  const naming = above.find(nameIn) ?? (titled ? above.at(-1) : undefined);
  const details = above.filter(([label = '', value]) => value && isDetail(plain(label)));
  const used = new Set([naming, ...details]);
  for (const row of above) if (!used.has(row)) passOver(known, reading, row);

  let owner = naming ? (nameIn(naming) ?? printRow(naming)) : '';
  const drafts = new Map<string, Draft>();
  for (const row of body) {
    const label = row[at] ?? '';
    const [cell = '', kind] = [row[total], row[speciality]];
    if (isSummary(row[who]) || isSummary(label)) {
      passOver(known, reading, row);
      continue;
    }
    // A name is often written once, beside the first of that character's skills.
    owner = (row.length > 1 && row[who]) || nameIn(isFigure(cell) ? [] : row) || owner;
    const isSkill =
      known.isSkillName(label) ||
      (!roleOf(label) && (cell !== '' || row.some(isFigure))) ||
      (!label && isFigure(cell));
    if (!isSkill && !isDetail(plain(label))) passOver(known, reading, row);
    else if (fits(reading, row, header)) {
      const draft = drafts.get(slug(owner)) ?? new Draft(reading, owner);
      drafts.set(slug(owner), draft);
      if (isDetail(plain(label))) draft.describe(plain(label), cell);
      else addCell(draft, kind ? `${label} (${kind})` : label, cell, row[ranks]);
      for (const [x, aside] of row.entries())
        if (x !== at && x !== total && /[+–−-]\d+ \p{L}/u.test(aside))
          draft.report(`${quote(aside)} beside ${quote(label)} was not added.`);
    }
  }
  const [only] = drafts.values();
  for (const row of details)
    if (only && drafts.size === 1) only.describe(plain(row[0] ?? ''), row[1]);
    else passOver(known, reading, row);

  reportColumns(known, reading, header, body, new Set([at, total, ranks, who, speciality]));
}

function reportColumns(
  known: Vocabulary,
  reading: Reading,
  header: Row,
  body: Row[],
  read: Set<number>,
): void {
  const namingSkills = columnsWhere(body, known.isSkillName);
  header.forEach((heading, x) => {
    if (read.has(x)) return;
    // A column of synergies names skills too.
    if (namingSkills.has(x) && (!heading || roleOf(heading) !== 'other'))
      reading.unread.push(
        `Column ${x + 1} also names skills, and was not read. Put every skill in one column.`,
      );
    else if (plain(heading)) reading.skipped.push(`The column ${quote(heading)}`);
  });
}
