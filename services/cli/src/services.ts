export const services = ['command-api', 'projector', 'notifier'] as const;

export type Service = (typeof services)[number];
