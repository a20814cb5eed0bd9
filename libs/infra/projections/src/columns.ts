/** A column of a read table: its type in SQL, what a query reads from it, and what a projection writes to it. */
export class Column<Read, Written = Read> {
  /** For the compiler only. */
  readonly types?: { read: Read; written: Written };

  constructor(readonly sqlType: string) {}

  /** This changes only the types, since a read table has no constraint beyond its key. */
  orNull(): Column<Read | null, Written | null> {
    return new Column(this.sqlType);
  }

  /** Names the values of a text column, or the shape of a JSON column. */
  of<Value extends Read>(): Column<Value> {
    return new Column(this.sqlType);
  }
}

export const column = {
  uuid: new Column<string>('uuid'),
  uuids: new Column<string[]>('uuid[]'),
  text: new Column<string>('text'),
  /** Sorts by its bytes, and so in the same order in every locale. */
  sortableText: new Column<string>('text collate "C"'),
  boolean: new Column<boolean>('boolean'),
  integer: new Column<number>('integer'),
  integers: new Column<number[]>('integer[]'),
  double: new Column<number>('double precision'),
  /** The drivers return it as text, to lose no digit. */
  numeric: new Column<string>('numeric'),
  /** Written as ISO text, as events carry it. */
  time: new Column<Date, string>('timestamptz'),
  json: new Column<unknown>('json'),
  jsonb: new Column<unknown>('jsonb'),
};

export type Columns = Record<string, Column<unknown>>;

export type WrittenRow<Declared extends Columns> = {
  [Name in keyof Declared]: NonNullable<Declared[Name]['types']>['written'];
};

export type ReadRow<Declared extends Columns> = {
  [Name in keyof Declared]: NonNullable<Declared[Name]['types']>['read'];
};

export function snakeCase(field: string): string {
  return field.replace(/[A-Z]/g, (letter) => `_${letter.toLowerCase()}`);
}
