import type { Skill } from '../../declaration.ts';

export const perform: Skill = {
  id: 'perform',
  name: 'Perform',
  ability: 'cha',
  specialities: [
    'act',
    'comedy',
    'dance',
    'keyboard instruments',
    'oratory',
    'percussion instruments',
    'sing',
    'string instruments',
    'wind instruments',
  ],
};
