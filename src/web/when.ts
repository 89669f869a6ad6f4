/** A date and time, as the visitor's browser writes them. */
export const WHEN = new Intl.DateTimeFormat(undefined, { dateStyle: 'medium', timeStyle: 'short' });
