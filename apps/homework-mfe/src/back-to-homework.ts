export const backToHomework = { to: '/homework', label: 'Back to Homework' };
