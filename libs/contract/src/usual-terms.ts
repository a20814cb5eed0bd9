// What a form offers at first is what the API assumes for a field that is left out.

export const DEFAULT_DAYS_TO_DO = 7;
export const DAYS_TO_REDO = 7;
export const USUAL_SEND_TIME = '09:00';
export const USUAL_AUDITOR_DAYS = 14;

/** In days. */
export const reminderFrequencies = [1, 2, 3, 7] as const;
export const USUAL_REMINDER_DAYS = 3;

/** In weeks. */
export const insightPeriods = [4, 12, 26, 52] as const;
export const USUAL_INSIGHT_PERIOD = 12;
