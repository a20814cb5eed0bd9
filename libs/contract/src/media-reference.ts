/**
 * The Markdown that shows an attached picture or recording in a text, such as `![map](map.png)`. A name with
 * spaces or brackets goes between `<` and `>`. The description starts as the name without its extension.
 */
export function mediaReference(name: string, description = name.replace(/(?<=.)\.\w+$/, '')): string {
  const target = /^(?!www\.)[\p{L}\p{N}._-]+$/iu.test(name) ? name : `<${name.replace(/[\\<>]/g, '\\$&')}>`;
  return `![${description.replace(/\s+/g, ' ').replace(/[\\[\]]/g, '\\$&')}](${target})`;
}
