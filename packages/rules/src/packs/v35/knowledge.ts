import type { Skill } from '../../declaration.ts';

export const knowledge: Skill = {
  id: 'knowledge',
  name: 'Knowledge',
  ability: 'int',
  untrained: 10,
  specialities: [
    'arcana',
    'architecture and engineering',
    'dungeoneering',
    'geography',
    'history',
    'local',
    'nature',
    'nobility and royalty',
    'psionics',
    'religion',
    'the planes',
  ],
};
