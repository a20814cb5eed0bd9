const escaped = encodeURIComponent;
const packed = (link) => Buffer.from(link).toString('base64url');
const hostOf = (link) => new URL(link).host;

/** What mail filters and sending services make of a link. */
export const filters = {
  'no filter': (link) => link,
  'Safe Links': (link) =>
    `https://eur09.safelinks.protection.outlook.com/?url=${escaped(link)}&data=05%7C02%7Cmia&reserved=0`,
  'Proofpoint 2': (link) =>
    `https://urldefense.proofpoint.com/v2/url?u=${link.replaceAll('-', '-2D').replaceAll('_', '-5F').replaceAll(':', '-3A').replaceAll('/', '_')}&d=DwMFaQ&e=`,
  'Proofpoint 3': (link) => `https://urldefense.com/v3/__${link}__;!!Ab3x!Qp-7$`,
  Mimecast: (link) => `https://url.uk.m.mimecastprotect.com/s/Zk3fCq7Lm?domain=${hostOf(link)}`,
  Barracuda: (link) => `https://linkprotect.cudasvc.com/url?a=${escaped(link)}&c=E,1,xYz&typo=1`,
  Cisco: (link) => `https://secure-web.cisco.com/1aB-c/${escaped(link)}`,
  Sophos: (link) => `https://eu-west-1.protection.sophos.com?d=school.example&u=${packed(link)}&i=NWQ`,
  'Check Point': (link) => `https://protect.checkpoint.com/v2/___${link}___.YzJ1OnNj`,
  'a click counter': () => 'https://u1.ct.sendgrid.net/ls/click?upn=u001.Zm9v-2BYmFy',
  'two filters': (link) => filters['Safe Links'](filters['Proofpoint 2'](link)),
};
