// Group 1 of each pattern is a label that stays readable; the rest of the match is the secret.
const PATTERNS = [
  /(-----BEGIN [A-Z ]{0,24}PRIVATE KEY[A-Z ]{0,8}-----)[\w\s+/=\\:,.]+/g,
  /\b(sk-|[sr]k_(?:live|test)_|gh[pousr]_|github_pat_|glpat-|xox[abeprs]-|xapp-|hf_|npm_|gsk_|xai-|pplx-|whsec_|AIza|ya29\.|SG\.|ABSK)(?=[\w.-]{0,80}[\dA-Z])[\w+/.-]{16,}=*/g,
  /\b(AKIA|ASIA)[A-Z\d]{16}\b/g,
  /(?<![\w-])(eyJ)[\w-]{8,}\.[\w-]{8,}\.[\w-]*/g,
  /\b((?:Bearer|Authorization\W{1,5}(?:Basic|Token)) {1,4})(?=[a-z]{0,40}[\dA-Z._-])[\w.~+/-]{10,}=*/g,
  /(:\/\/[^\s/:@]{0,128}:)[^\s/]{1,256}(?=@)/g,
  /([?&;](?:[\w-]{0,20}(?:signature|credential|token|api[_-]?key|secret|password)|sig|key)=)[^\s&"'\\<>)]{6,}/gi,
  /((?:api[_ -]?key|access[_ -]?key|private[_-]key|secret(?:[_ -]?key)?|token)\\?["']?(?: {0,3}[:=]| is) {0,3}\\?["']?)(?=[a-z_./+-]{0,64}\d)(?!\d{1,12}\b)[\w+/.~-]{8,}=*/gi,
  /((?:password|passwd|passphrase|pwd(?=\\?["']?=[^/\\])|_pwd|_pass)\\?["']? {0,3}[:=] {0,3}\\?["']?)(?!string\b|null\b)[^\s"'\\,;{[<*][^\s"'\\,;]{3,}/gi,
  /\b((?:password|passphrase|passcode) is:? ["']?)(?=[a-z]{0,40}[\d!#$%&*@_])[^\s"'\\,;]{4,}/gi,
  /\b((?:Set-)?Cookie\\?["']?: {0,3}\\?["']?[\w.-]{1,64}=)[^\n"'\\]{6,}/gi,
];

/** Replaces keys, tokens and passwords with asterisks. The length stays, so positions in the text hold. */
export function maskCredentials(text: string): string {
  const hide = (match: string, label: string): string => label + match.slice(label.length).replace(/[^\r\n]/g, '*');
  return PATTERNS.reduce((masked, pattern) => masked.replace(pattern, hide), text);
}
