/** A PDF of one A4 page. Its text must be Latin-1. */
export function worksheet(title: string, lines: string[]): File {
  const show = (text: string): string => `(${text.replace(/[\\()]/g, '\\$&')}) Tj T*`;
  const content = `BT 64 760 Td 30 TL /F 20 Tf ${show(title)} /F 12 Tf ${lines.map(show).join(' ')} ET`;
  const objects = [
    '<< /Type /Catalog /Pages 2 0 R >>',
    '<< /Type /Pages /Kids [3 0 R] /Count 1 >>',
    '<< /Type /Page /Parent 2 0 R /MediaBox [0 0 595 842] /Contents 4 0 R /Resources << /Font << /F 5 0 R >> >> >>',
    `<< /Length ${content.length} >>\nstream\n${content}\nendstream`,
    '<< /Type /Font /Subtype /Type1 /BaseFont /Helvetica /Encoding /WinAnsiEncoding >>',
  ];
  let body = '%PDF-1.4\n';
  let places = `xref\n0 ${objects.length + 1}\n0000000000 65535 f \n`;
  for (const [index, object] of objects.entries()) {
    places += `${String(body.length).padStart(10, '0')} 00000 n \n`;
    body += `${index + 1} 0 obj\n${object}\nendobj\n`;
  }
  const trailer = `trailer\n<< /Size ${objects.length + 1} /Root 1 0 R >>\nstartxref\n${body.length}\n%%EOF\n`;
  return new File([Buffer.from(body + places + trailer, 'latin1')], `${title.replace(':', ',')}.pdf`);
}
