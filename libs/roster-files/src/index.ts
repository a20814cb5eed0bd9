export { isAddress } from './addresses';
export { columnUses, type ColumnUse } from './columns/column-uses';
export { encodings, type Encoding } from './formats/decoding';
export { separators, type Separator } from './formats/delimited';
export * from './read-roster';
export { rosterRows } from './roster-rows';
export { formats, type Corrections, type Format } from './read-table';
