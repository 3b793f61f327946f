import { withSkills } from '../stage/session-stage.ts';
import { button, command, expect, expectSound, taps, test } from '../stage/stage.ts';

const inbox = (dm) => dm.getByRole('region', { name: 'Inbox' });

test('a seven-item hoard fits a phone, each row with its words and one tap to tell them', async ({
  stage,
}) => {
  const dm = await stage.dm({ screen: 'phone' });
  const phone = await stage.player('Vex');
  await withSkills(phone, { appraise: 30 });
  await button(dm, 'Hoard').click();
  await dm
    .getByRole('dialog')
    .getByRole('textbox')
    .fill('ruby 500\ncomb 3\nidol 90 rare\npearl 100\nring 75\nrug 30\ndice 2');
  await button(dm, 'Appraise 7 items').click();
  const rows = inbox(dm).getByRole('article');
  await expect(rows).toHaveCount(7);
  const [first, last, dock] = await Promise.all(
    [rows.first(), rows.last(), button(dm, 'Ask for a check')].map((each) => each.boundingBox()),
  );
  expect(first.y).toBeGreaterThan(0);
  expect(last.y + last.height).toBeLessThan(dock.y);

  await expect(rows.nth(3)).toHaveText(/pearl.*“You reckon it is worth 100 gp.”/);
  await taps(1, button(rows.nth(3), 'Tell Vex'));
  await expect(phone.getByRole('article').filter({ hasText: 'pearl' })).toContainText('worth 100 gp');
  await expect(rows).toHaveCount(6);

  // A roll that lands below the screen calls for attention, until it has been seen.
  await dm.setViewportSize({ width: 390, height: 568 });
  await command(phone, 'submitRoll', { task: 'search' });
  await expect(button(dm, 'Vex waits: Search')).toBeVisible();
  await button(dm, 'Vex waits: Search').click();
  await expect(dm.getByLabel('Words for Vex')).toBeInViewport();
  await expect(button(dm, /^Vex waits/)).toHaveCount(0);
});

test('waiting rolls unfold in turn, and any is resolved and told in three taps', async ({ stage }) => {
  const dm = await stage.dm({ screen: 'small' });
  const phone = await stage.player('Vex');
  await withSkills(phone, { appraise: 30 });
  for (const task of ['search', 'listen', 'appraise'])
    await command(phone, 'submitRoll', { task, note: 'Well?' });
  const card = (name) => inbox(dm).getByRole('article', { name });
  const unfolded = inbox(dm).getByRole('button', { expanded: true });
  await expect(card('Appraise')).toContainText('Well?');
  await expect(unfolded).toHaveAccessibleName(/Search/);
  // Nothing is judged, or can be told with one tap, by terms that the DM has not seen.
  await expect(card('Listen').getByRole('button')).toHaveCount(1);
  await expectSound(dm);

  await button(card('Appraise'), /^Details/).click();
  await dm.getByLabel('Item and true value').fill('jade idol 1,200 gp exotic');
  await expect(card('Appraise')).toContainText('DC 20');
  await expect(dm.getByRole('radio', { name: 'Rare or exotic item' })).toBeChecked();
  await button(card('Appraise'), 'Tell Vex').click();
  await expect(phone.getByRole('article', { name: 'Appraise' })).toContainText('worth 1,200 gp');

  // Folding a card loses nothing typed in it.
  await card('Search').getByLabel('Words for Vex').fill('A loose flagstone');
  await button(card('Search'), /^Details/).click();
  await expect(card('Search')).toContainText('“A loose flagstone”');
  await button(card('Search'), 'Tell Vex').click();
  await expect(unfolded).toHaveAccessibleName(/Listen/);
  await expect(phone.getByRole('article', { name: 'Search' })).toContainText('A loose flagstone');

  // The DM's own new check unfolds, and the one before makes way.
  await button(dm, 'Spot').click();
  await expect(card('Spot').getByLabel('DC')).toBeVisible();
  await button(dm, 'Sense Motive').click();
  await button(dm, 'Clear Spot, telling nothing').click();
  await expect(card('Spot')).toHaveCount(0);
});
