// The rules of the divisor game.

const MOST_DIVISORS = 600;

/** The divisors, by their number of prime factors. @param {{ number: string, primes: string[] }} factors @returns {bigint[][]} */
export function divisorLevels({ number, primes }) {
  let divisors = [{ value: 1n, level: 0 }];
  for (const prime of primes.map(BigInt)) {
    const powers = [1n];
    while (BigInt(number) % (powers[powers.length - 1] * prime) === 0n) {
      powers.push(powers[powers.length - 1] * prime);
      if (divisors.length * powers.length > MOST_DIVISORS)
        throw new Error(`That number has too many divisors to draw. Choose one with up to ${MOST_DIVISORS}.`);
    }
    divisors = powers.flatMap((power, more) => divisors.map(({ value, level }) => ({ value: value * power, level: level + more })));
  }
  const count = divisors[divisors.length - 1].level + 1;
  return Array.from({ length: count }, (_, index) => divisors.filter(({ level }) => level === index).map(({ value }) => value));
}

/** Whether a divisor may still be named. @param {bigint} value @param {string[]} named */
export const isFree = (value, named) => value > 1n && named.every((earlier) => value % BigInt(earlier) !== 0n);

/** The first move that is not allowed. @param {string} number In digits. @param {string[]} moves */
export const wrongDivisor = (number, moves) =>
  moves.find((move, at) => BigInt(number) % BigInt(move) !== 0n || !isFree(BigInt(move), moves.slice(0, at)));
