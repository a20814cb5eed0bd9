export { ApiError, hasStatus } from './api-error';
export { answer, api, reach } from './client';
export { fileAddress, uploadFile } from './files';
export { useInstallation } from './installation';
export * from './lists';
export { allPages, type PagedQuery } from './paged-query';
export type * from './resources';
export { readStored, removeStored, store } from './storage';
export { useCommand, type CommandHeaders } from './use-command';
