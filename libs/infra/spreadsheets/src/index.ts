export * from './cells';
export * from './csv';
export * from './formula-guard';
export * from './xlsx';
