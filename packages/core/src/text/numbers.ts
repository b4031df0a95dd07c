const withCommas = (digits: string): string => digits.replace(/\B(?=(\d{3})+$)/g, ',');

/** A count with thousands separators. An estimate keeps three significant digits. */
export function formatCount(count: number, estimated = false): string {
  const whole = Math.round(count);
  return withCommas(String(estimated ? Number(whole.toPrecision(3)) : whole));
}

/** Dollars, with cents below 100 and two significant digits below a cent. */
export function formatUsd(usd: number): string {
  const size = Math.abs(usd);
  const digits =
    size >= 100
      ? formatCount(size)
      : size >= 0.01 || size === 0
        ? size.toFixed(2)
        : size.toFixed(Math.min(10, 1 - Math.floor(Math.log10(size))));
  return `${usd < 0 ? '-' : ''}$${digits}`;
}

export const formatPercent = (share: number): string => `${(share * 100).toFixed(1)}%`;
