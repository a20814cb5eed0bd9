const SENT_FROM =
  /^(sent (from|with|via)|get|von meinem|gesendet (von|mit)|diese nachricht wurde von|envoyé (de|depuis|à partir)|télécharge[rz]|obtenir|enviado (desde|do|de)|obtener|obter|inviato da|scarica|ottieni|verstuurd vanaf|verzonden (vanaf|vanuit)|skickat från|hämta|sendt fra|hent|lähetetty|hanki|wysłane z|odesláno z|outlook (für|voor))\b/i;
const PROGRAM =
  /\b(iphone|ipad|android|galaxy|samsung|huawei|smartphone|outlook (for|für|pour|para|per|voor|för|til)|yahoo mail|proton mail|(for|für|pour|para) windows)/i;

/** "Sent from my iPhone", which would make an empty reply look like an answer. */
export function isAdvert(line: string): boolean {
  const text = line.replace(/<https?:[^<>]{0,200}>/, '').trim();
  const isShort = text.length <= 80 && text.split(' ').length <= (/^get /i.test(text) ? 4 : 9);
  return isShort && SENT_FROM.test(text) && PROGRAM.test(text);
}

/** What stands in the text for a picture. */
export function withoutPlaceholders(text: string): string {
  return text.replace(/\[(cid:|image: )[^[\]\n]{1,200}\]|[\uFFFC\uFEFF]/g, '');
}
