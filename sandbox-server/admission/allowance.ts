import { RateLimit } from "./rate-limit";

/** An address is often a whole class, so it gets what fifty browsers do. */
export const SAVES_PER_MINUTE = { browser: 20, address: 1000 };

/** Anything larger counts several times. */
const UNIT_BYTES = 256 * 1024;

const tooMuchFrom = (who: string): string =>
  `This ${who} has saved too much in a short time. Try again in a minute.`;

/** How fast the store may be filled. */
export class SaveRateLimit {
  private readonly browsers = new RateLimit(SAVES_PER_MINUTE.browser, tooMuchFrom("browser"));
  private readonly addresses = new RateLimit(SAVES_PER_MINUTE.address, tooMuchFrom("address"));

  /** What is refused counts nowhere, so one browser cannot use up its classmates' allowance. */
  spend({ address, browser }: { address: string; browser?: string }, bytes: number): void {
    for (let counted = 0; counted < bytes; counted += UNIT_BYTES) {
      this.addresses.check(address);
      if (browser) this.browsers.count(`${address} ${browser}`);
      this.addresses.count(address);
    }
  }
}
