interface Reminders {
  remindersEnabled: boolean;
  reminderFrequencyDays?: number | null;
}

export function reminderFrequency({ remindersEnabled, reminderFrequencyDays: days }: Reminders): string {
  if (!remindersEnabled) return 'Disabled';
  if (!days) return 'Not set';
  return days === 1 ? 'Every day' : `Every ${days} days`;
}
