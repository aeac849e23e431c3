import type { FastifyReply, FastifyRequest } from "fastify";
import { createHash, createHmac, timingSafeEqual } from "node:crypto";
import { GuessQueue } from "../../admission/guess-queue";
import { Refusal } from "../../admission/refusal";
import { RateLimit } from "../../admission/request-limits";
import { addressOf, bearerOf } from "../client";

/** A key that is shorter than this is taken for one that could be guessed. */
export const LONG_KEY = 20;

export const WRONG_KEYS_PER_MINUTE = 30;
const REMEMBERED_KEYS = 1000;

const ADVICE = "Open the join link that your instructor gave you.";
const WRONG = "That access key is not this server's.";

const digest = (text: string): Buffer => createHash("sha256").update(text).digest();
const areEqual = (one: string, other: string): boolean => timingSafeEqual(digest(one), digest(other));

/**
 * Admits those who have the access key, and slows those who guess. A long key passes at once, whatever others do.
 * A short one waits among the guesses, since a quick "yes" would answer a guesser as well as a quick "no". A browser
 * waits only once: it then gets a cookie that cannot be guessed.
 */
export class KeyCheck {
  private readonly guesses = new GuessQueue();
  /** A class that still has last term's key is not guessing, and takes no turns. */
  private readonly knownWrong = new Set<string>();
  private readonly wrongKeys = new RateLimit(
    WRONG_KEYS_PER_MINUTE,
    `${WRONG} Too many wrong keys have come from your address. ${ADVICE}`,
  );
  private readonly cookie: { name: string; value: string };

  /** `secret` is random, and the same for all processes of one server. */
  constructor(
    private readonly key: string,
    secret: string,
  ) {
    const signed = (text: string): string => createHmac("sha256", secret).update(text).digest("hex");
    // Two servers on one host share their cookies.
    this.cookie = { name: `benchbook-${signed("name").slice(0, 8)}`, value: signed(`key ${key}`) };
  }

  async admit(request: FastifyRequest, reply: FastifyReply): Promise<void> {
    const given = bearerOf(request);
    if (given !== undefined && (await this.isRight(given, request, reply))) return;
    reply.header("www-authenticate", "Bearer");
    if (given === undefined) throw new Refusal(401, `This server needs an access key. ${ADVICE}`);
    await this.wrongKeys.take(addressOf(request));
    throw new Refusal(401, `${WRONG} ${ADVICE}`);
  }

  private async isRight(given: string, request: FastifyRequest, reply: FastifyReply): Promise<boolean> {
    const matches = (): boolean => areEqual(given, this.key);
    if ((this.key.length >= LONG_KEY || this.hasCookie(request)) && matches()) return true;
    const fingerprint = digest(given).toString("base64");
    if (this.knownWrong.has(fingerprint)) return false;

    if (await this.guesses.judge(addressOf(request), matches)) {
      const { name, value } = this.cookie;
      reply.header("set-cookie", `${name}=${value}; Path=/api; Max-Age=15552000; HttpOnly; SameSite=Strict`);
      return true;
    }
    if (this.knownWrong.size >= REMEMBERED_KEYS) this.knownWrong.clear();
    this.knownWrong.add(fingerprint);
    return false;
  }

  private hasCookie({ headers }: FastifyRequest): boolean {
    const { name, value } = this.cookie;
    return areEqual(new RegExp(`(?:^|; )${name}=(\\w+)`).exec(headers.cookie ?? "")?.[1] ?? "", value);
  }
}
