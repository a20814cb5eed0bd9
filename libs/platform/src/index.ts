export * from './disk-room';
export { Readiness } from './health.controller';
export * from './host';
export { refuseForeignLog, findInstallation, platformMigrations, secretOf } from './installation';
export { Metrics } from './metrics.controller';
export * from './parts';
export { PARTS, PlatformModule } from './platform.module';
export * from './process';
export * from './restore-table';
