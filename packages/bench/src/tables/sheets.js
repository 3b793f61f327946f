// Characters to import, at a usual size and at any multiple: real input, and then text made to be slow.
const LIST =
  'Climb +8, Hide –1*, Knowledge (arcana, the planes) +9, Spot +6, Survival +4 (+6 following tracks)';
const BLOCK = `Lurker\nLarge Aberration\nHit Dice: 4d8+8\nInitiative: +1\nSkills: ${LIST}\nFeats: Track\n\n`;
const ITEM = JSON.stringify({ type: 'spell', name: 'Light', description: 'It glows. '.repeat(90) });

export const SHEETS = {
  'Stat blocks': (times) => BLOCK.repeat(20 * times),
  'Party grid': (times) => `Name,Hide,Listen,Search,Spot\n${'Mira,11,4,-1,7\n'.repeat(20 * times)}`,
  'Foundry actor': (times) =>
    `{"system":{"skills":{"spt":{"mod":4}}},"items":[${`${ITEM},`.repeat(400 * times)}null]}`,
  'PCGen XML': (times) =>
    `<character><skills><skill><name>Spot</name><skill_mod>4</skill_mod></skill></skills>${'<item><name>Rope</name><cost>1</cost></item>'.repeat(1200 * times)}</character>`,
  'Unclosed brackets': (times) => `Skills: ${'Spot ('.repeat(5000 * times)}`,
  'Names without totals': (times) => `Skills: ${`${'a '.repeat(190)},`.repeat(100 * times)}`,
  'Unclosed HTML': (times) => `<p>${'<td <sup>a'.repeat(3000 * times)}`,
  'Rows without totals': (times) => `Skill,Total\nSpot,1\n${'a,\n'.repeat(2500 * times)}`,
};
