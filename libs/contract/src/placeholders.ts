/** What a template may hold, each in braces. */
export const placeholders = ['name', 'first_name', 'title', 'due_date', 'teacher'] as const;
