import { expectState, outbox, rollUnasked, wake, wifiOf } from '../stage/outage.ts';
import { button, command, expect, expectSound, graphql, test } from '../stage/stage.ts';

const card = (page, name) => page.getByRole('article', { name, exact: true });

async function rollsAt(dm) {
  const { table } = await graphql(dm, '{table{...on DmTable{checks{skill entries{name repeats{die}}}}}}');
  return table.checks.flatMap(({ skill, entries: [{ name, repeats }] }) =>
    Array(repeats.length + 1).fill(`${name} ${skill}`),
  );
}

test('after kill -9, every acknowledged roll is there, and what waited goes once', async ({ ownStage }) => {
  const { host } = ownStage;
  const dm = await ownStage.dm();
  const vex = await ownStage.player('Vex', { screen: 'small' });
  const brann = await ownStage.player('Brann', { origin: host.local });
  await rollUnasked(vex, 'Appraise');
  await expect(card(vex, 'Appraise')).toContainText('With the DM');
  await dm.getByLabel('Item and true value').fill('ruby 500');
  await rollUnasked(brann, 'Jump');
  await expect(card(brann, 'Jump')).toBeVisible();

  await host.stop('SIGKILL');
  for (const page of [dm, vex, brann]) await expectState(page, 'Offline');
  await rollUnasked(vex, 'Climb');
  await expect(outbox(vex)).toContainText(/Waiting to send:.*Vex’s Climb roll/);
  await expect(card(vex, 'Climb')).toHaveCount(0);
  await expectSound(vex);
  await rollUnasked(brann, 'Climb');
  const words = await dm.getByLabel('Words for Vex').inputValue();
  await button(dm, 'Tell Vex').click();
  await expect(outbox(dm)).toContainText(/Waiting to send:.*Telling Vex/);

  await host.start();
  await expect(card(vex, 'Appraise')).toContainText(words);
  for (const page of [dm, vex, brann]) {
    await expectState(page, 'Live');
    await expect(card(page, 'Climb')).toHaveCount(2);
    await expect(outbox(page)).toHaveText('');
  }
  expect((await rollsAt(dm)).sort()).toEqual(['Brann climb', 'Brann jump', 'Vex appraise', 'Vex climb']);
});

for (const origin of ['wifi', 'local']) {
  test(`a phone whose socket died silently catches up, and explains what came too late (${origin})`, async ({
    stage,
  }) => {
    const dm = await stage.dm();
    const phone = await stage.device('small');
    const wifi = await wifiOf(phone);
    await stage.player('Vex', { page: phone, origin: stage.host[origin] });
    const request = phone.getByRole('article', { name: /Climb.* for Vex/ });

    wifi.dead = true;
    const checkId = await command(dm, 'requestCheck', { task: 'climb', dc: 15 });
    await wake(phone);
    await expectState(phone, 'Offline');
    wifi.dead = false;
    await expect(request).toHaveCount(1);

    // Once rolled, it cannot be rolled again, even after a reload.
    wifi.dead = true;
    await request.getByLabel('Climb modifier').fill('3');
    await button(request, 'Roll +3').click();
    await expect(request).toContainText('Your roll is waiting');
    await rollUnasked(phone, 'Jump');
    await rollUnasked(phone, 'Appraise');
    await phone.clock.setFixedTime(Date.now() + 10 * 60_000);
    await phone.reload();
    await expect(request).toContainText('Your roll is waiting');
    await expect(button(request, /Roll/)).toHaveCount(0);

    await command(dm, 'cancelCheck', { checkId });
    wifi.dead = false;
    await expect(outbox(phone)).toContainText('Not done: Vex’s Climb roll. The DM cancelled that check.');
    await expectSound(phone);
    const asking = (skill) => phone.getByRole('alert').filter({ hasText: `${skill} roll has waited` });
    await button(asking('Appraise'), 'Discard').click();
    await button(asking('Jump'), 'Send').click();
    await button(outbox(phone), 'OK').click();
    await expect(outbox(phone)).toHaveText('');
    expect((await rollsAt(dm)).sort()).toEqual(['Vex climb', 'Vex jump']);
  });
}

test('two tabs share one outbox, and a player removed while asleep gets nothing and keeps nothing', async ({
  stage,
}) => {
  const dm = await stage.dm();
  const phone = await stage.device();
  const wifi = await wifiOf(phone);
  await stage.player('Vex', { page: phone });
  const seatId = new URL(phone.url()).searchParams.get('seat');
  const kept = () =>
    phone.evaluate(async () => {
      const done = (request) => new Promise((resolve) => (request.onsuccess = () => resolve(request.result)));
      const db = await done(indexedDB.open('take-ten'));
      const views = await done(db.transaction('views').objectStore('views').getAll());
      return JSON.stringify([views, { ...localStorage }]);
    });

  wifi.dead = true;
  await rollUnasked(phone, 'Jump');
  const other = await phone.context().newPage();
  // Under the DM's address, a player's seat still leads to the player's page.
  await other.goto(`${stage.host.wifi}/dm?seat=${seatId}`);
  await expect(card(other, 'Jump')).toBeVisible();
  await expect(outbox(phone)).toHaveText('');
  await other.close();
  expect(await kept()).toContain('Vex');

  await rollUnasked(phone, 'Climb');
  await command(dm, 'removeSeat', { seatId });
  wifi.dead = false;
  await expect(phone.getByRole('heading', { name: 'This seat is no longer at the table' })).toBeVisible();
  await expect(phone.getByText('Not sent: Vex’s Climb roll.')).toBeVisible();
  await expect.poll(kept).not.toMatch(new RegExp(`Vex|Thursday|${seatId}`));
  expect(await rollsAt(dm)).toEqual(['Vex jump']);
});
