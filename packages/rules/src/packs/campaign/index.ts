import type { Pack } from '../../declaration.ts';

export const campaign: Pack = { format: 1, id: 'campaign', name: 'The Chosen of The Unification' };
