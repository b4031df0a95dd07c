/** Whether a host name or address means this machine. No name is looked up. */
export function isLoopback(host: string): boolean {
  const name = host.toLowerCase().replace(/^\[|\]$|\.$/g, '');
  if (name === 'localhost' || name.endsWith('.localhost')) return true;
  return /^(::1?|(0:){7}1|0\.0\.0\.0|(::ffff:)?127(\.\d{1,3}){3})$/.test(name);
}
