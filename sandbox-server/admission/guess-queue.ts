import { Refusal } from "./refusal";

/** For the whole process, however many addresses and connections the guesses come from. */
export const GUESSES = { atOnce: 20, perSecond: 10, waitSeconds: 5, waiting: 2000 };

interface Guess {
  /** Answers the guess, and tells whether it was right. */
  judge(): boolean;
}

/**
 * Judges guesses at a secret no faster than a fixed rate of wrong ones. A guess waits before it is judged: a pause
 * after it would not slow whoever opens many connections. Addresses take turns. Within one, the newest goes first,
 * so that a newcomer does not wait behind all those connections.
 */
export class GuessQueue {
  /** In the order of their turns. */
  private readonly byAddress = new Map<string, Guess[]>();
  private waiting = 0;
  private allowance = GUESSES.atOnce;
  private refill?: NodeJS.Timeout;

  /** Gives the answer of `isRight` in its turn, or refuses without having asked it. */
  judge(address: string, isRight: () => boolean): Promise<boolean> {
    if (this.waiting >= GUESSES.waiting) return Promise.reject(notJudged());
    return new Promise((resolve, reject) => {
      const guess: Guess = {
        judge() {
          clearTimeout(limit);
          const answer = isRight();
          resolve(answer);
          return answer;
        },
      };
      const limit = setTimeout(() => {
        this.remove(address, guess);
        reject(notJudged());
      }, GUESSES.waitSeconds * 1000);
      const guesses = this.byAddress.get(address) ?? [];
      guesses.push(guess);
      this.byAddress.set(address, guesses);
      this.waiting++;
      this.advance();
    });
  }

  private advance(): void {
    // The loop also reaches the addresses that it moves to the end.
    for (const [address, guesses] of this.byAddress) {
      if (this.allowance === 0) break;
      const guess = guesses.at(-1)!;
      this.byAddress.delete(address);
      this.byAddress.set(address, guesses);
      this.remove(address, guess);
      if (!guess.judge()) this.allowance--;
    }
    if (this.refill || this.allowance === GUESSES.atOnce) return;
    this.refill = setTimeout(() => {
      this.refill = undefined;
      this.allowance++;
      this.advance();
    }, 1000 / GUESSES.perSecond).unref();
  }

  private remove(address: string, guess: Guess): void {
    const guesses = this.byAddress.get(address)!;
    guesses.splice(guesses.indexOf(guess), 1);
    if (guesses.length === 0) this.byAddress.delete(address);
    this.waiting--;
  }
}

const notJudged = (): Refusal =>
  new Refusal(429, "Too many wrong access keys are being tried on this server. Try again in a moment.", 1);
