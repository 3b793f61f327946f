// Reading time at a usual size and at ten times that, for real input and for text made to be slow.
import { LIMITS, readCharacters } from './src/index.ts';

const LIST =
  'Climb +8, Hide –1*, Knowledge (arcana, the planes) +9, Spot +6, Survival +4 (+6 following tracks)';
const BLOCK = `Lurker\nLarge Aberration\nHit Dice: 4d8+8\nInitiative: +1\nSkills: ${LIST}\nFeats: Track\n\n`;
const ITEM = JSON.stringify({ type: 'spell', name: 'Light', description: 'It glows. '.repeat(90) });

const INPUTS: Record<string, (times: number) => string> = {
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

function median(text: string): string {
  const times = Array.from({ length: 15 }, () => {
    const start = performance.now();
    readCharacters(text);
    return performance.now() - start;
  });
  return `${Math.ceil(text.length / 1000)} kB: ${times.sort((a, b) => a - b)[7]?.toFixed(1)} ms`;
}

for (const make of Object.values(INPUTS)) median(make(2));
console.table({
  ...Object.fromEntries(
    Object.entries(INPUTS).map(([name, make]) => [
      name,
      { usual: median(make(1)), tenfold: median(make(10)) },
    ]),
  ),
  'Over the limit': { tenfold: median('a'.repeat(LIMITS.file * 10)) },
});
