import AxeBuilder from '@axe-core/playwright';
import { expect as baseExpect, test as base } from '@playwright/test';
import { Host } from './host.ts';

/** Set here and not in the config, as scripts use the stage too. */
export const expect = baseExpect.configure({ timeout: 15_000 });

export const SCREENS = {
  small: { viewport: { width: 320, height: 568 }, hasTouch: true, isMobile: true },
  phone: { viewport: { width: 390, height: 844 }, hasTouch: true, isMobile: true },
  laptop: { viewport: { width: 1366, height: 768 } },
  tv: { viewport: { width: 1920, height: 1080 } },
};

/** The people at a table, each with a browser of their own. Any script error on their pages fails the test. */
export class Stage {
  errors = [];
  #contexts = [];

  constructor(browser, host) {
    this.browser = browser;
    this.host = host;
  }

  async device(screen = 'phone', options = {}) {
    const context = await this.browser.newContext({ ...SCREENS[screen], colorScheme: 'dark', ...options });
    this.#contexts.push(context);
    context.on('weberror', (error) => this.errors.push(error.error().stack ?? error.error().message));
    context.on(
      'console',
      (message) => /Content Security Policy/.test(message.text()) && this.errors.push(message.text()),
    );
    return context.newPage();
  }

  /** Starts a table from Home, and returns the DM's page. */
  async dm({ name = 'Thursday night', edition = '3.5', screen = 'laptop', origin = this.host.local } = {}) {
    const page = await this.device(screen);
    await page.goto(origin);
    await expect(page.getByRole('button', { name: 'Start as the DM' })).toBeEnabled();
    await page.getByLabel('Table name').fill(name);
    await page.getByLabel(`${edition} SRD`).check();
    await page.getByRole('button', { name: 'Start as the DM' }).click();
    this.joinCode = (await page.getByRole('img', { name: 'Join code' }).textContent()).trim();
    return page;
  }

  /** Joins the last table started, from its link, on plain HTTP. */
  async player(name, { screen = 'phone', origin = this.host.wifi, page } = {}) {
    page ??= await this.device(screen);
    await page.goto(`${origin}/join/${this.joinCode}`);
    await expect(page.getByRole('button', { name: 'Join', exact: true })).toBeEnabled();
    await page.getByLabel('Your character’s name').fill(name);
    await page.getByRole('button', { name: 'Join', exact: true }).click();
    await expect(page.getByRole('status').filter({ hasText: 'Live' })).toBeVisible();
    return page;
  }

  async close() {
    await Promise.all(this.#contexts.map((context) => context.close()));
  }
}

/** Sends a command as a page's seat, for setting a scene that another test has already played by hand. */
export async function command(page, name, input) {
  const query = `mutation($input:${name[0].toUpperCase()}${name.slice(1)}Input!){${name}(input:$input){recordId}}`;
  const data = await graphql(page, query, { input: { id: crypto.randomUUID(), ...input } });
  return data[name].recordId;
}

export async function graphql(page, query, variables = {}) {
  const { data, errors } = await page.evaluate(async (body) => {
    const seat = new URLSearchParams(location.search).get('seat');
    const headers = { 'content-type': 'application/json', 'x-seat': seat };
    return (await fetch('/graphql', { method: 'POST', headers, body })).json();
  }, JSON.stringify({ query, variables }));
  if (errors) throw new Error(errors[0].message);
  return data;
}

/** Taps each in turn, and holds the job to its count. */
export async function taps(most, ...targets) {
  expect(targets.length).toBeLessThanOrEqual(most);
  for (const target of targets) await target.click();
}

export const button = (scope, name) => scope.getByRole('button', { name, exact: typeof name === 'string' });

const finishAnimations = (page) =>
  page.evaluate(() =>
    document
      .getAnimations()
      .forEach((animation) => animation.effect.getTiming().iterations === Infinity || animation.finish()),
  );

/** No accessibility fault in either theme, and no sideways scroll. */
export async function expectSound(page) {
  await finishAnimations(page);
  const { violations } = await new AxeBuilder({ page }).analyze();
  const dark = await page.evaluate(() => matchMedia('(prefers-color-scheme: dark)').matches);
  await page.emulateMedia({ colorScheme: dark ? 'light' : 'dark' });
  await finishAnimations(page);
  violations.push(...(await new AxeBuilder({ page }).withRules('color-contrast').analyze()).violations);
  await page.emulateMedia({ colorScheme: dark ? 'dark' : 'light' });
  expect(violations.map(({ id, nodes }) => `${id}: ${nodes.map(({ html }) => html).join(' ')}`)).toEqual([]);
  const overflow = await page.evaluate(() =>
    [document.documentElement, ...document.querySelectorAll('dialog[open]')].map(
      (box) => box.scrollWidth - box.clientWidth,
    ),
  );
  expect(Math.max(...overflow)).toBeLessThanOrEqual(0);
  expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBeLessThanOrEqual(
    page.viewportSize().width,
  );
}

async function onHost(use) {
  const host = await new Host().start();
  await use(host);
  await host.remove();
}

async function onStage(browser, host, use) {
  const stage = new Stage(browser, host);
  await use(stage);
  await stage.close();
  expect(stage.errors).toEqual([]);
}

/** `stage` shares a server with other tests. `ownStage` has one to itself, to stop and start. */
export const test = base.extend({
  host: [async ({ browserName }, use) => browserName && onHost(use), { scope: 'worker' }],
  stage: ({ browser, host }, use) => onStage(browser, host, use),
  ownStage: ({ browser }, use) => onHost((host) => onStage(browser, host, use)),
});
