/** Whether a file of the build is stored ahead of need. The font for rarer letters waits for a name that has one. */
export const isStored = (file: string): boolean => !file.includes('-latin-ext-');
