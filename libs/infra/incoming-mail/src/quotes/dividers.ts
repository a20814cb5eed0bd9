const WORDINGS = [
  'original message|forwarded message|reply message|replied message',
  'ursprüngliche nachricht|original-?nachricht|weitergeleitete nachricht',
  "message d['’]origine|message original|message transféré|mail original|mail transféré",
  'mensaje original|mensaje reenviado|missatge original|mensagem original|mensagem encaminhada',
  'messaggio originale|messaggio inoltrato|mesaj original',
  'oorspronkelijk bericht|origineel bericht|doorgestuurd bericht',
  'ursprungligt meddelande|originalmeddelande|vidarebefordrat meddelande|oprindelig meddelelse|opprinnelig melding',
  'alkuperäinen viesti|oryginalna wiadomość|wiadomość oryginalna|původní zpráva|původní e-mail|pôvodná správa',
  'eredeti üzenet|αρχικό μήνυμα|orijinal mesaj|özgün [iİ]leti|pesan asli',
  'исходное сообщение|пересылаемое сообщение|вихідне повідомлення',
  '原始邮件|邮件原件|原始郵件|元のメッセージ|원본 메시지|원본 메일|הודעה מקורית|الرسالة الأصلية',
];
/** Other words between dashes may be an answer. */
const RULE = new RegExp(`^(-{20,}|_{20,}|={20,}|[-_=]{2,30} ?(${WORDINGS.join('|')}) ?[-_=]{2,30})$`, 'i');
const ANNOUNCEMENT =
  /^(\*?-{3,30} ?(original|forwarded) message ?-{3,30}\*?|((begin )?forwarded message|anfang der weitergeleiteten (nachricht|e-mail)|début du message (réexpédié|transféré)|inicio del mensaje reenviado|inizio messaggio inoltrato|begin doorgestuurd bericht) ?:)$/i;

/** What may stand above a header block. */
export function isDivider(text = ''): boolean {
  return RULE.test(text) || announcesMessage(text);
}

/** Such as "Original Message", which some programs write with no fields under it. */
export function announcesMessage(text = ''): boolean {
  return ANNOUNCEMENT.test(text);
}
