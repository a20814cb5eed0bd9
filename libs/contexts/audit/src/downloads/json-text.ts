/** Indented JSON, piece by piece. A list that is the whole, or a field of the whole, may be an async iterable. */
export async function* jsonText(whole: object): AsyncIterable<string> {
  if (isStreamed(whole)) {
    yield* list(whole, '');
  } else {
    let before = '{';
    for (const [name, value] of Object.entries(whole)) {
      yield `${before}\n  ${JSON.stringify(name)}: `;
      if (isStreamed(value)) yield* list(value, '  ');
      else yield indented(value, '  ');
      before = ',';
    }
    yield '\n}';
  }
  yield '\n';
}

async function* list(items: AsyncIterable<unknown>, indent: string): AsyncIterable<string> {
  let before = '[';
  for await (const item of items) {
    yield `${before}\n${indent}  ${indented(item, `${indent}  `)}`;
    before = ',';
  }
  yield before === '[' ? '[]' : `\n${indent}]`;
}

function indented(value: unknown, indent: string): string {
  return JSON.stringify(value ?? null, null, 2).replaceAll('\n', `\n${indent}`);
}

function isStreamed(value: unknown): value is AsyncIterable<unknown> {
  return typeof value === 'object' && value !== null && Symbol.asyncIterator in value;
}
