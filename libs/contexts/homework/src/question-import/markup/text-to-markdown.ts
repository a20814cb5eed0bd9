/** Moodle and Canvas write `\(…\)`, `\[…\]` and `$$…$$`. Teachers also write `$…$`. */
const FORMULA =
  /(\\\((?:(?!\\[()]).)+\\\)|\\\[(?:(?!\\[[\]]).)+\\\]|\$\$[^$]+\$\$|\$(?!\s)[^$\n]+(?<!\s)\$(?!\d))/s;

/** Markdown that shows this text as it is, and its formulas as formulas. */
export function textToMarkdown(text: string): string {
  return mapFormulas(text, escapeSigns);
}

/** For text that is Markdown already. */
export function withDollarFormulas(markdown: string): string {
  // In Markdown, `\[` is also how a bracket is escaped.
  return markdown.replace(/\\\(((?:(?!\\[()]).)+)\\\)/g, (_, tex: string) => inlineFormula(tex));
}

export function inlineFormula(tex: string): string {
  return `$${tex.replace(/\s+/g, ' ').trim()}$`;
}

function mapFormulas(text: string, around: (text: string) => string): string {
  return text
    .split(FORMULA)
    .map((part, index) => {
      if (index % 2 === 0) return around(part);
      if (part.startsWith('\\(')) return inlineFormula(part.slice(2, -2));
      return part.startsWith('\\[') ? `$${inlineFormula(part.slice(2, -2))}$` : part;
    })
    .join('');
}

/** Only signs that could start formatting are escaped, so that "2 * 3" and a blank stay readable in the editor. */
function escapeSigns(text: string): string {
  return text
    .replace(/&(?=#?\w{1,32};)|\\(?=[*_~`#>+\-.[\]|<&!=$])/g, (sign) =>
      // Our Markdown keeps two backslashes as two, so one cannot escape another.
      sign === '&' ? '\\&' : '&#92;',
    )
    .replace(/(?<![\p{L}\p{N}*_])(?:\*{1,9}(?=[^\s*])|_{1,2}(?=[^\s_]))|`|~~/gu, (signs) =>
      signs.replace(/./g, '\\$&'),
    )
    .replace(/\](?=[(:])|<(?=https?:|mailto:)|^#(?=#{0,5} )|^>(?!=)/gm, '\\$&');
}
