export { wallTime, type Cell, type Rows } from './cells';
export { CSV_TYPE, toCsv } from './csv';
export { unguard } from './formula-guard';
export { toXlsx, XLSX_TYPE } from './xlsx';
