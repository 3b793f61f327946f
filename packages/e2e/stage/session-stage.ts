import { button, command, expect, graphql } from './stage.ts';

export const cardOn = (page, title) =>
  page.getByRole('region', { name: 'Complex checks' }).getByRole('article', { name: title });

/** Every one of these screens shows the track at this point. */
export const expectTrack = (pages, title, name) =>
  Promise.all(
    pages.map((page) => expect(cardOn(page, title).getByRole('img', { name, exact: true })).toBeVisible()),
  );

export async function openDisplay(stage) {
  const tv = await stage.device('tv');
  await tv.goto(`${stage.host.wifi}/join/${stage.joinCode}`);
  await button(tv, 'Use this screen as the shared display').click();
  await expect(tv.getByRole('status').filter({ hasText: 'Live' })).toBeVisible();
  return tv;
}

/** Gives a player's character these skill totals, and returns its id. */
export async function withSkills(phone, totals) {
  const { table } = await graphql(phone, '{table{...on PlayerTable{characters{id}}}}');
  const characterId = table.characters[0].id;
  const skills = Object.fromEntries(
    Object.entries(totals).map(([key, total]) => [key, { total, trained: true }]),
  );
  await command(phone, 'updateCharacter', { characterId, patch: { skills } });
  return characterId;
}
