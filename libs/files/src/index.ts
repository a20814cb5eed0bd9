export * from './file-name';
export { pathOf } from './file-path';
export * from './file-store';
export * from './folder-store';
export * from './media-type';
export * from './open-file-store';
export * from './store-file';
export * from './zip/write-zip';
export * from './zip/zip-paths';
