export const columns = [
  ['title', 'Assignment'],
  ['recipient', 'Recipient'],
  ['isGroupAssignment', 'Type'],
  ['createdAt', 'Created Date'],
  ['dueDate', 'Due Date'],
  ['sentAt', 'Sent Date'],
  ['lastReminderSent', 'Reminder sent'],
  ['reminderFrequencyDays', 'Reminder Frequency'],
  ['status', 'Status'],
] as const;

export interface Order {
  sort: (typeof columns)[number][0];
  direction: 'asc' | 'desc';
}

/** The URL may have been edited by hand. */
export function readOrder(given: { sort?: string; direction?: string }): Order {
  const sort = columns.find(([name]) => name === given.sort)?.[0];
  if (!sort) return { sort: 'sentAt', direction: 'desc' };
  return { sort, direction: given.direction === 'desc' ? 'desc' : 'asc' };
}

export function toggled(order: Order, sort: Order['sort']): Order {
  return { sort, direction: order.sort === sort && order.direction === 'asc' ? 'desc' : 'asc' };
}
