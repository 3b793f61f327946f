// A player's phone needs only the first three, which import none of the others.
export * from './odds.ts';
export * from './plan.ts';
export * from './track.ts';

export * from './figures.ts';
export * from './guidance.ts';
export * from './outcome-odds.ts';
export * from './presets/index.ts';
export * from './topic.ts';
