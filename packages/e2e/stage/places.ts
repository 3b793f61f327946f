// Finding the parts of a page that most tests need.
export const dialog = (page) => page.getByRole('dialog');
export const link = (scope, name) => scope.getByRole('link', { name, exact: typeof name === 'string' });
export const field = (scope, name) => scope.getByLabel(name, { exact: typeof name === 'string' });
export const title = (page, name) => page.getByRole('heading', { level: 1, name });
