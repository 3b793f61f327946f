import { button, command, expect, expectSound, test } from '../stage/stage.ts';

const sheet = (spot) => ({ skills: { spot: { total: spot } } });

test('a player who joins under a short name is given the sheet that the DM imported', async ({ stage }) => {
  const dm = await stage.dm({ screen: 'small' });
  await command(dm, 'addCharacter', { name: 'Thor Khazad', sheet: sheet(7) });
  await command(dm, 'addCharacter', { name: 'Ann Marie', sheet: sheet(3) });
  const thor = await stage.player('Thor');
  await stage.player('Ann');
  const question = (name) => dm.getByRole('region', { name: `${name} may be` });
  await expect(question('Ann')).toBeVisible();
  await expectSound(dm);
  await button(question('Thor'), 'The same').click();
  await expect(button(thor, 'Spot +7')).toBeVisible();
  await expect(question('Thor')).toBeHidden();

  await button(question('Ann'), 'Someone else').click();
  await dm.reload();
  await expect(button(dm, 'Listen')).toBeVisible();
  await expect(question('Ann')).toBeHidden();

  await dm.getByRole('link', { name: 'Settings' }).click();
  await button(dm, 'Hand a character to a phone').click();
  await expectSound(dm);
  await button(dm, 'Hand Ann Marie over').click();
  await expect(dm.getByRole('region', { name: 'Seats' })).toContainText('Thor Khazad, Ann Marie');
  await thor.getByLabel('Ann Marie').check();
  await expect(button(thor, 'Spot +3')).toBeVisible();
});

test('on any page the DM sees how many are waiting, but not what nobody waits on', async ({ stage }) => {
  const dm = await stage.dm({ screen: 'small' });
  const vex = await stage.player('Vex');
  await dm.getByRole('link', { name: 'Party' }).click();
  await command(dm, 'requestCheck', { task: 'spot', visibility: 'SILENT' });
  await command(vex, 'submitRoll', { task: 'search' });
  const tab = dm.getByRole('link', { name: 'Screen' });
  await expect(tab).toContainText('1 waiting');
  await stage.player('Vex');
  await expect(tab).toContainText('2 waiting');
  await expectSound(dm);
});
