export const sentStates = ['coming', 'open', 'past', 'canceled'] as const;
export type SentState = (typeof sentStates)[number];

/** `current` is what is open or held, or leaves within `SOON_DAYS`. */
export const sentScopes = ['current', ...sentStates] as const;
export type SentScope = (typeof sentScopes)[number];

export const SOON_DAYS = 7;

/** The six weeks that a month can touch. */
export const MOST_CALENDAR_DAYS = 42;
