export const readers = ['student', 'guardian'] as const;

export type Reader = (typeof readers)[number];
