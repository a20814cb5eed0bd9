/** A posted form, without its files' content. `docs/developers/api.md` lists the fields. */
export class Fields extends Map<string, string> {
  private readonly lists = new Map<string, string[]>();
  /** By a new file's id, the field in which it came. */
  readonly ofFiles = new Map<string, string>();

  /** Of a field that is repeated, `get` gives the last value. */
  append(name: string, value: string): this {
    const values = this.lists.get(name) ?? [];
    values.push(value);
    this.lists.set(name, values);
    return this.set(name, value);
  }

  getAll(name: string): string[] {
    return this.lists.get(name) ?? [];
  }
}

export function fieldOf(questionId: string): string {
  return `q-${questionId}`;
}

export function isAnswerField(name: string): boolean {
  return name.startsWith('q-');
}
